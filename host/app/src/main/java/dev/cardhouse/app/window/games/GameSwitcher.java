package dev.cardhouse.app.window.games;

import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.bars.Notice;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.describe.Words;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.themes.Icons;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BiConsumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Puts games on the table, and sees that none in progress is lost by it. Use it from the event thread. */
public final class GameSwitcher {
    private final AppServices services;
    private final GameHost host;
    private final Notice news;
    private final DealPicker dealer;
    private final LatestTask errand = new LatestTask("seating");
    private final CompletableFuture<Void> loaded = new CompletableFuture<>();
    private volatile Catalog catalog = Catalog.EMPTY;
    private @Nullable CompiledGame game;
    private @Nullable Play opened;
    private Runnable gamesListener = () -> {};

    public GameSwitcher(AppServices services, GameHost host, Notice news) {
        this.services = services;
        this.host = host;
        this.news = news;
        dealer = new DealPicker(services, warning -> SwingUtilities.invokeLater(() -> news.warn(warning)));
    }

    /** The one listener is told when the games on offer, or the one on the table, have changed. */
    public void onGamesChange(Runnable listener) {
        gamesListener = listener;
    }

    /** The games that have been loaded so far. */
    public Catalog catalog() {
        return catalog;
    }

    /** The game that is on the table, or last was. */
    public CompiledGame game() {
        return Objects.requireNonNull(game, "No game has been seated");
    }

    /** Seats the one game that was loaded ahead of the rest. */
    public void begin(CompiledGame first, Sitting sitting) {
        catalog = new Catalog(List.of(first));
        seat(first, sitting);
    }

    /** Follows a change to the plugins. The save of a game that has gone waits for it to come back. */
    public void offer(Catalog games) {
        catalog = games;
        if (loaded.complete(null)) {
            WaitingSaves.mention(services, games, news::warn);
        }
        Optional<Session> session = host.session();
        if (session.isPresent() && games.games().contains(game)) {
            gamesListener.run();
            return;
        }
        Optional<CompiledGame> same = services.preferences().lastGame().flatMap(games::find);
        session.ifPresent(left -> left.pause(true));
        if (same.isEmpty() && session.isPresent()) {
            news.warn(game().info().name() + " is no longer available."
                    + (session.get().sitting().isWorthKeeping() ? " Your game is saved for when it is back." : ""));
        }
        errand.cancel();
        same.or(() -> games.games().stream().findFirst()).ifPresentOrElse(this::resume, host::empty);
    }

    /** Goes to a game as it was left. The one on the table stays saved. */
    public void switchTo(CompiledGame chosen) {
        errand.cancel();
        // By its id, since the plugin may have been upgraded while the player was choosing.
        CompiledGame next = catalog.find(chosen.id()).orElse(chosen);
        if (next != game && isStillThere(next)) {
            resume(next);
        }
    }

    /** Deals afresh, by number or at random, once the player agrees to give up that game's deal in progress. */
    public void deal(Rules rules, OptionalLong number) {
        withSitting(rules, (next, old) -> {
            if (!old.map(this::agreesToGiveUp).orElse(true) || !isStillThere(next)) {
                return;
            }
            if (number.isEmpty() && services.preferences().isOn(Preferences.Setting.WINNABLE_ONLY)) {
                host.session().ifPresent(session -> session.say("Looking for a deal that can be won…"));
            }
            errand.start(() -> dealer.deal(rules, number), dealt -> {
                Optional<Sitting> now = onTable(next).or(() -> old);
                boolean playedOn = !now.map(Sitting::play).equals(old.map(Sitting::play));
                if ((!playedOn || agreesToGiveUp(now.orElseThrow())) && isStillThere(next)) {
                    now.ifPresent(services.store()::leave);
                    services.store().settings().setOptions(next.id(), rules.options());
                    seat(next, dealt);
                }
            });
        });
    }

    /** Seats a record. A game in progress that it displaces is kept as a file, and the player can go back to it. */
    void open(Sitting record) {
        replace(record, host::review);
    }

    /** All the games, once they have been loaded. It blocks. */
    Catalog wholeCatalog() throws InterruptedException, ExecutionException {
        loaded.get();
        return catalog;
    }

    public void close() {
        errand.cancel();
    }

    private void replace(Sitting sitting, Runnable then) {
        withSitting(sitting.play().rules(), (next, old) -> {
            Optional<Sitting> displaced = old.filter(Sitting::isWorthKeeping);
            if (displaced.filter(this::isOnlyLookedAt).isPresent()) {
                services.store().leave(displaced.get());
            } else {
                displaced.ifPresent(this::putAside);
            }
            seat(next, sitting);
            opened = sitting.play();
            then.run();
        });
    }

    /** Whether it is the record last opened, with no move of the player's own. */
    private boolean isOnlyLookedAt(Sitting sitting) {
        Play play = sitting.play();
        return opened != null
                && !sitting.isAtStake()
                && opened.start().equals(play.start())
                && Arrays.equals(
                        opened.atTurn(Integer.MAX_VALUE).moves(),
                        play.atTurn(Integer.MAX_VALUE).moves());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The store reports its own failures.
    private void putAside(Sitting sitting) {
        UiCommand back = new UiCommand("backToGame", "Go back to it", () -> {
            news.next();
            replace(sitting, () -> {});
        });
        String title = "Your game of " + sitting.play().rules().info().name() + " was put aside";
        services.store()
                .setAside(sitting)
                .whenCompleteAsync(
                        (file, failure) -> news.show(
                                Icons.INFO,
                                title,
                                failure == null ? "The Record menu opens it again." : "It could not be saved.",
                                back),
                        SwingUtilities::invokeLater);
    }

    /** Finds the game that has these rules, and its present sitting, whether on the table or saved. */
    private void withSitting(Rules rules, BiConsumer<CompiledGame, Optional<Sitting>> then) {
        errand.cancel();
        Optional<CompiledGame> found =
                catalog.find(rules.info().id()).filter(each -> each.variants().contains(rules));
        if (found.isEmpty()) {
            warnOfChange(rules.info().name());
        } else if (onTable(found.get()).isPresent()) {
            then.accept(found.get(), onTable(found.get()));
        } else {
            errand.start(services.store().resume(found.get())::get, saved -> then.accept(found.get(), saved));
        }
    }

    private Optional<Sitting> onTable(CompiledGame which) {
        return host.session().filter(session -> which == game).map(Session::sitting);
    }

    private boolean agreesToGiveUp(Sitting old) {
        boolean over = host.session()
                .filter(session -> session.play() == old.play() && session.isStuck())
                .isPresent();
        int moves = old.play().moveCount();
        String question = "Give up your game of " + old.play().rules().info().name()
                + (moves == 0 ? "?" : ", after " + Words.count(moves, "move") + "?")
                + (old.isAtStake() ? " It will count as a loss." : "");
        return over || !old.isWorthKeeping() || isOnlyLookedAt(old) || host.confirm("New deal", question, "Give up");
    }

    private boolean isStillThere(CompiledGame which) {
        boolean there = catalog.games().contains(which);
        if (!there) {
            warnOfChange(which.info().name());
        }
        return there;
    }

    private void warnOfChange(String name) {
        news.warn("The plugin of " + name + " has just changed. Please try again.");
    }

    private void resume(CompiledGame next) {
        errand.start(() -> dealer.resumeOrDeal(next), sitting -> {
            if (catalog.games().contains(next)) {
                seat(next, sitting);
            } else {
                offer(catalog);
            }
        });
    }

    private void seat(CompiledGame next, Sitting sitting) {
        // For its clock. A sitting of the same game has been given up or put aside already.
        host.session().filter(session -> !game().id().equals(next.id())).ifPresent(Session::save);
        game = next;
        services.preferences().setLastGame(next.id());
        host.seat(sitting);
        gamesListener.run();
    }
}
