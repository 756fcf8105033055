package dev.cardhouse.app.window.games;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.app.window.session.Budgets;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.grading.Difficulty;
import dev.cardhouse.engine.grading.Grader;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Finds the next sitting of a game. It may read a save or run the solver, so keep it off the event thread. */
public final class DealPicker {
    // Short enough to read out to a friend.
    private static final long HIGHEST_RANDOM_DEAL = 9_999_999;
    private static final Duration EACH_DEAL = Duration.ofSeconds(1);
    private static final Duration ALL_DEALS = Duration.ofSeconds(10);

    private final AppServices services;
    private final Consumer<String> warnings;

    /** Warnings come on the caller's thread. */
    public DealPicker(AppServices services, Consumer<String> warnings) {
        this.services = services;
        this.warnings = warnings;
    }

    public Sitting resumeOrDeal(CompiledGame game) {
        return services.store().resume(game).join().orElseGet(() -> deal(usualRules(game), OptionalLong.empty()));
    }

    /** With the options last chosen, as far as the game still has them. */
    public Rules usualRules(CompiledGame game) {
        Map<String, String> chosen = new HashMap<>(services.store().settings().options(game.id()));
        chosen.entrySet()
                .removeIf(option -> game.variants().stream()
                        .noneMatch(rules -> rules.options().entrySet().contains(option)));
        return game.rules(chosen);
    }

    /** That deal, or with no number one of the kind that the player has chosen. */
    public Sitting deal(Rules rules, OptionalLong number) {
        return pick(rules, number).sitting();
    }

    /** A new deal, with its difficulty if it was chosen for that. */
    record Pick(Sitting sitting, Optional<Difficulty> difficulty) {}

    Pick pick(Rules rules, OptionalLong number) {
        Optional<Difficulty> wanted = services.preferences().difficulty();
        if (number.isPresent() || wanted.isEmpty()) {
            return new Pick(begin(rules, number.orElseGet(() -> choose(rules))), Optional.empty());
        }
        OptionalLong graded = Grader.of(rules).find(wanted.get(), DealPicker::any, Budgets.BY_WORK);
        if (graded.isEmpty() && !Thread.currentThread().isInterrupted()) {
            warnings.accept(text("games.ungraded", rules.info().name()));
        }
        return new Pick(begin(rules, graded.orElseGet(DealPicker::any)), wanted.filter(each -> graded.isPresent()));
    }

    private static Sitting begin(Rules rules, long number) {
        return Sitting.begin(Play.ofDeal(rules, number));
    }

    private long choose(Rules rules) {
        if (!services.preferences().dealsOnlyWinnable()) {
            return any();
        }
        Solver solver = Solver.of(rules);
        long end = System.nanoTime() + ALL_DEALS.toNanos();
        while (!Thread.currentThread().isInterrupted()) {
            long number = any();
            Verdict verdict =
                    solver.solve(rules.deal(number), Budgets.of(EACH_DEAL)).verdict();
            if (verdict == Verdict.WINNABLE) {
                return number;
            } else if (System.nanoTime() - end > 0) {
                warnings.accept(text("games.winnable.none", rules.info().name(), ALL_DEALS.toSeconds()));
                break;
            }
        }
        return any();
    }

    private static long any() {
        return ThreadLocalRandom.current().nextLong(1, HIGHEST_RANDOM_DEAL + 1);
    }
}
