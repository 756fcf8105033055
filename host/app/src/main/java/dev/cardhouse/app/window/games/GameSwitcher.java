package dev.cardhouse.app.window.games;

import static dev.cardhouse.engine.text.Messages.counted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.daily.DailyDeal;
import dev.cardhouse.app.store.PutAside;
import dev.cardhouse.app.store.Settings;
import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.app.ui.Futures;
import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.bars.Notice;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.themes.Icons;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Puts games on the table, and sees that none in progress is lost by it. Use it from the event thread. */
public final class GameSwitcher {
    private static final String WAITING_SAVES = "waiting-saves";

    private final AppServices services;
    private final GameHost host;
    private final Notice news;
    private final DealPicker dealer;
    private final LatestTask task = new LatestTask("seating");
    private final CompletableFuture<Void> loaded = new CompletableFuture<>();
    private volatile Catalog catalog = Catalog.EMPTY;
    private @Nullable CompiledGame game;
    private @Nullable Play givenUp;
    /** What the status bar was told of the search for a deal, while there is one. */
    private @Nullable String looking;

    private Runnable gamesListener = () -> {};

    public GameSwitcher(AppServices services, GameHost host, Notice news) {
        this.services = services;
        this.host = host;
        this.news = news;
        dealer = new DealPicker(services, warning -> SwingUtilities.invokeLater(() -> news.warn(warning)));
    }

    /** The one listener is told now, and whenever the games on offer, or the one on the table, change. */
    public void onGamesChange(Runnable listener) {
        gamesListener = listener;
        listener.run();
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
        // It would keep a plugin that has gone in memory.
        givenUp = Optional.ofNullable(givenUp)
                .filter(play -> find(play.rules()).isPresent())
                .orElse(null);
        if (loaded.complete(null)) {
            Futures.whenDone(services.store().savedGameIds(), this::mentionWaitingSaves);
        }
        Optional<Session> session = host.session();
        if (session.isPresent() && games.games().contains(game)) {
            gamesListener.run();
            return;
        }
        Optional<CompiledGame> same = services.preferences().lastGame().flatMap(games::find);
        session.ifPresent(left -> left.pause(true));
        if (same.isEmpty() && session.isPresent()) {
            boolean saved = session.get().sitting().isWorthKeeping();
            news.warn(text(
                    saved ? "games.gone.saved" : "games.gone", game().info().name()));
        }
        cancel();
        same.or(() -> games.games().stream().findFirst()).ifPresentOrElse(this::resume, host::empty);
    }

    /** Goes to a game as it was left. The one on the table stays saved. */
    public void switchTo(CompiledGame chosen) {
        cancel();
        // By its id, since the plugin may have been upgraded while the player was choosing.
        CompiledGame next = catalog.find(chosen.id()).orElse(chosen);
        if (next != game && gameOf(next.defaultRules()).isPresent()) {
            resume(next);
        }
    }

    /** Deals at random with the options of this play or, after a deal of the day, with the player's own. */
    public void dealAfter(Play play) {
        boolean daily = DailyDeal.isOne(play) && play.rules() == game().defaultRules();
        deal(daily ? dealer.usualRules(game()) : play.rules(), OptionalLong.empty());
    }

    /** Deals afresh, by number or at random, once the player agrees to give up that game's deal in progress. */
    public void deal(Rules rules, OptionalLong number) {
        cancel();
        gameOf(rules).ifPresent(next -> {
            if (onTable(next).isPresent()) {
                deal(next, rules, number, onTable(next));
            } else {
                task.start(services.store().resume(next)::get, saved -> deal(next, rules, number, saved));
            }
        });
    }

    private void deal(CompiledGame next, Rules rules, OptionalLong number, Optional<Sitting> old) {
        if (!old.map(this::agreesToGiveUp).orElse(true) || gameOf(rules).isEmpty()) {
            return;
        }
        if (number.isEmpty()) {
            sayLooking();
        }
        task.start(
                () -> dealer.pick(rules, number),
                pick -> {
                    stopLooking();
                    Sitting dealt = pick.sitting();
                    Optional<Sitting> now = onTable(next).or(() -> old);
                    boolean playedOn = !now.map(Sitting::play).equals(old.map(Sitting::play));
                    if ((!playedOn || agreesToGiveUp(now.orElseThrow()))
                            && gameOf(rules).isPresent()) {
                        now.ifPresent(services.store()::leave);
                        if (!DailyDeal.isOne(dealt.play()) || rules != next.defaultRules()) {
                            services.store().settings().setOptions(next.id(), rules.options());
                        }
                        givenUp = now.filter(Sitting::isWorthKeeping)
                                .map(Sitting::play)
                                .orElse(givenUp);
                        seat(next, dealt);
                        pick.difficulty()
                                .ifPresent(grade -> host.session()
                                        .ifPresent(session -> session.say(text("games.dealt." + grade.word()))));
                    }
                },
                this::stopLooking);
    }

    private void sayLooking() {
        Preferences preferences = services.preferences();
        if (preferences.dealsOnlyWinnable()) {
            String words = text(preferences
                    .difficulty()
                    .map(grade -> "games.looking." + grade.word())
                    .orElse("games.winnable.looking"));
            looking = words;
            host.session().ifPresent(session -> session.sayWorking(words));
        }
    }

    /** Ends a search for a deal, and says whether it did. It cannot while the game on the table has lost its plugin. */
    public boolean dismiss() {
        return catalog.games().contains(game) && stopLooking();
    }

    private boolean stopLooking() {
        String words = looking;
        if (words != null) {
            looking = null;
            task.cancel();
            host.session().ifPresent(session -> session.stopWorking(words));
        }
        return words != null;
    }

    private void cancel() {
        stopLooking();
        task.cancel();
    }

    /** Whether a game has been given up since the launch. */
    public boolean hasGivenUp() {
        return givenUp != null;
    }

    /** Seats the game that was last given up, as a record, since its loss is booked. It says whether it could. */
    public boolean reopenGivenUp() {
        return givenUp != null && replace(Sitting.opened(givenUp));
    }

    /** Seats a record. A game in progress that it displaces is kept as a file, and the player can go back to it. */
    void open(Sitting record) {
        if (replace(record)) {
            host.review();
        }
    }

    /** All the games, once they have been loaded. It may be asked for on any thread. */
    public CompletableFuture<Catalog> wholeCatalog() {
        return loaded.thenApply(done -> catalog);
    }

    public void close() {
        cancel();
    }

    // Once, and not at every launch.
    private void mentionWaitingSaves(List<String> saved) {
        Settings settings = services.store().settings();
        List<String> waiting =
                saved.stream().filter(id -> catalog.find(id).isEmpty()).sorted().toList();
        String told = settings.get(WAITING_SAVES, "");
        if (!List.of(told.split(" ", -1)).containsAll(waiting)) {
            news.warn(counted("games.waiting", waiting.size(), String.join(", ", waiting)));
        }
        if (!waiting.isEmpty() || !told.isEmpty()) {
            settings.put(WAITING_SAVES, String.join(" ", waiting));
        }
    }

    private boolean replace(Sitting sitting) {
        cancel();
        host.session().ifPresent(Session::save);
        Optional<CompiledGame> next = gameOf(sitting.play().rules());
        next.ifPresent(found -> seat(found, sitting));
        return next.isPresent();
    }

    /** The game that has these rules. If its plugin has changed in the meantime, nothing, and the player is told. */
    private Optional<CompiledGame> gameOf(Rules rules) {
        Optional<CompiledGame> found = find(rules);
        if (found.isEmpty()) {
            news.warn(text("games.changed", rules.info().name()));
        }
        return found;
    }

    private Optional<CompiledGame> find(Rules rules) {
        return catalog.find(rules.info().id()).filter(each -> each.variants().contains(rules));
    }

    private Optional<Sitting> onTable(CompiledGame which) {
        return host.session().filter(session -> which == game).map(Session::sitting);
    }

    private boolean agreesToGiveUp(Sitting old) {
        boolean over = host.session()
                .filter(session -> session.play() == old.play() && session.isStuck())
                .isPresent();
        if (over || !old.isWorthKeeping()) {
            return true;
        }
        int moves = old.play().moveCount();
        String name = old.gameName();
        String question = moves == 0 ? text("games.giveUp.undone", name) : counted("games.giveUp.after", moves, name);
        String asked = old.isAtStake() ? text("games.giveUp.loss", question) : question;
        return host.confirm(text("games.giveUp.title"), asked, text("games.giveUp.action"));
    }

    private void resume(CompiledGame next) {
        Consumer<Sitting> arrive = sitting -> {
            stopLooking();
            if (catalog.games().contains(next)) {
                seat(next, sitting);
            } else {
                offer(catalog);
            }
        };
        task.start(
                () -> services.store().resume(next).join(),
                saved -> saved.ifPresentOrElse(arrive, () -> {
                    sayLooking();
                    task.start(
                            () -> dealer.deal(dealer.usualRules(next), OptionalLong.empty()),
                            arrive,
                            this::stopLooking);
                }));
    }

    /** The only way onto the table. */
    private void seat(CompiledGame next, Sitting sitting) {
        // For its clock. A sitting of the same game has been saved or given up already.
        host.session().filter(session -> !game().id().equals(next.id())).ifPresent(Session::save);
        Futures.whenDone(services.store().seat(next, sitting), other -> other.ifPresent(this::offerWayBack));
        // From one record of a game to the next, the way back to the player's own deal stays on offer.
        if (next != game || sitting.isUntouched()) {
            news.closeIfStale();
        }
        game = next;
        services.preferences().setLastGame(next.id());
        host.seat(sitting);
        gamesListener.run();
    }

    private void offerWayBack(PutAside other) {
        UiCommand back = new UiCommand("backToGame", text("games.putAside.back"), () -> {
            news.next();
            replace(other.sitting());
        });
        String detail = other.copied() ? text("games.putAside.copied") : other.whereabouts();
        news.show(Icons.INFO, text("games.putAside.title", other.sitting().gameName()), detail, back);
    }
}
