package dev.cardhouse.dist.tools;

import dev.cardhouse.app.log.Logs;
import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.advice.Hints;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Shows how long a player waits for a hint, and how soon a search ends once it is cancelled. Nothing is warmed up. */
public final class HintBenchmark {
    private static final int EVERY = 5;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private HintBenchmark() {}

    /** The arguments are an installation, such as {@code dist/target/cardhouse}, and how many deals of each game. */
    public static void main(String[] args) throws IOException, InterruptedException {
        DataFolder data = DataFolder.at(Files.createTempDirectory("cardhouse"));
        Logs.keepIn(data.logs());
        try (Plugins plugins = Plugins.open(data, Path.of(args[0], "plugins"))) {
            System.out.println("what," + Waits.COLUMNS);
            List<Double> all = new ArrayList<>();
            for (CompiledGame game : plugins.loadAll().games()) {
                for (Rules rules : game.variants()) {
                    List<Double> waits = waits(rules, Integer.parseInt(args[1]));
                    Waits.print(rules.toString(), waits.stream());
                    all.addAll(waits);
                }
            }
            Waits.print("all hints", all.stream());
            Rules hard = plugins.loadAll().find("spider").orElseThrow().rules(Map.of("suits", "4"));
            Waits.print("cancelling", cancellations(hard).stream());
        }
    }

    /** Each timed hint is the first of its game, so that no plan helps it, and half follow a careless move. */
    private static List<Double> waits(Rules rules, int deals) {
        List<Double> waits = new ArrayList<>();
        Random random = new Random(1);
        for (int deal = 1; deal <= deals; deal++) {
            Hints guide = Hints.of(rules);
            for (Play play = Play.ofDeal(rules, deal); ; ) {
                int[] legal = rules.legalMoves(play.position());
                if (play.turnCount() % EVERY == 0 && legal.length > 0) {
                    Play asked = random.nextBoolean() ? play : play.then(legal[random.nextInt(legal.length)]);
                    long began = THREADS.getCurrentThreadCpuTime();
                    Hints.of(rules).suggest(asked);
                    waits.add((THREADS.getCurrentThreadCpuTime() - began) / 1e6);
                }
                int[] next = guide.next(play).stream().toArray();
                if (next.length == 0) {
                    break;
                }
                play = play.then(next);
            }
        }
        return waits;
    }

    private static List<Double> cancellations(Rules rules) throws InterruptedException {
        List<Double> waits = new ArrayList<>();
        for (int deal = 1; waits.size() < 10 && deal <= 50; deal++) {
            Play play = Play.ofDeal(rules, deal);
            Budget budget = Budget.of(Duration.ofMinutes(1)).threads(2);
            Thread search = new Thread(() -> Solver.of(rules).solve(play.position(), budget));
            search.start();
            search.join(100L * (waits.size() + 1));
            if (search.isAlive()) {
                long began = System.nanoTime();
                search.interrupt();
                search.join();
                waits.add(millisSince(began));
            }
        }
        return waits;
    }

    private static double millisSince(long began) {
        return (System.nanoTime() - began) / 1e6;
    }
}
