package dev.cardhouse.app.window.session;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.stats.Bank;
import dev.cardhouse.app.stats.Numerals;
import dev.cardhouse.app.store.Result;
import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.app.store.Store;
import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.engine.mechanics.ScoreRule;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/** Words the score, and keeps the bank of a game that is played for a stake. Use it from the event thread. */
public final class Scorekeeper extends Notifier {
    private final Session session;
    private final Store store;
    private final LatestTask task = new LatestTask("bank");
    private Optional<Bank> bank = Optional.empty();
    private boolean banking;

    public Scorekeeper(Session session, Store store) {
        this.session = session;
        this.store = store;
        banking = session.preferences().isOn(Preferences.Setting.BANK);
        session.onChange(change -> {
            if (change.isAnotherGame()) {
                countBank();
            }
            changed();
        });
        session.preferences().onChange(this::followSetting);
        session.onClose(task::cancel);
        countBank();
    }

    /** Empty if the game has no score, or the player has hidden it. */
    public String label() {
        OptionalInt score = session.play().score();
        if (score.isEmpty() || !session.preferences().isOn(Preferences.Setting.SCORE)) {
            return "";
        }
        String points = Numerals.number(score.getAsInt());
        return bank.map(kept -> text("stats.score.banked", points, Numerals.number(kept.with(score.getAsInt()))))
                .orElseGet(() -> text("stats.score", points));
    }

    private void followSetting() {
        Preferences preferences = session.preferences();
        if (banking != preferences.isOn(Preferences.Setting.BANK)) {
            banking = !banking;
            if (banking) {
                preferences.set(
                        Preferences.Setting.BANK_SINCE,
                        String.valueOf(Instant.now().getEpochSecond()));
            }
            countBank();
        }
        changed();
    }

    private void countBank() {
        task.cancel();
        bank = Optional.empty();
        if (banking && session.rules().score().filter(ScoreRule::banked).isPresent()) {
            String stored = session.preferences().get(Preferences.Setting.BANK_SINCE);
            Instant since = Instant.ofEpochSecond(stored.matches("\\d{1,12}") ? Long.parseLong(stored) : 0);
            Sitting sitting = session.sitting();
            CompletableFuture<List<Result>> results = store.results();
            task.start(() -> Bank.of(results.get(), sitting, since), counted -> {
                bank = Optional.of(counted);
                changed();
            });
        }
    }
}
