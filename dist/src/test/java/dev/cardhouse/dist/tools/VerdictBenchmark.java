package dev.cardhouse.dist.tools;

import dev.cardhouse.app.log.Logs;
import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solution;
import dev.cardhouse.engine.solve.Solver;
import dev.cardhouse.engine.solve.Verdict;
import dev.cardhouse.engine.solve.analysis.Pruning;
import dev.cardhouse.engine.weights.Weights;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Counts verdicts. A deal's time is the processor time of its thread, so other work on the machine matters little. */
public final class VerdictBenchmark {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int POLL_MILLIS = 10;
    private static final boolean SHORTEST = Boolean.getBoolean("shortest");

    private static final boolean DEFAULT_WEIGHTS = Boolean.getBoolean("defaultWeights");

    private record Result(long deal, Solution solution, double millis) {}

    private VerdictBenchmark() {}

    /**
     * The arguments are an installation, the milliseconds for a deal, the first deal, and then games, each with its
     * number of deals and any options: {@code klondike,1000,draw=3}. With {@code -Dshortest=true} each deal
     * uses all its time to shorten its win. With {@code -DdefaultWeights=true} the weights that a game carries are ignored.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        DataFolder data = DataFolder.at(Files.createTempDirectory("cardhouse"));
        Logs.keepIn(data.logs());
        try (Plugins plugins = Plugins.open(data, Path.of(args[0], "plugins"))) {
            System.out.println("game,winnable,unwinnable,unknown,median ms,mean ms,mean states,median moves,undecided");
            for (String game : Arrays.copyOfRange(args, 3, args.length)) {
                String[] words = game.split(",", -1);
                Map<String, String> options = Arrays.stream(words)
                        .skip(2)
                        .map(option -> option.split("=", 2))
                        .collect(Collectors.toMap(option -> option[0], option -> option[1]));
                Rules rules = plugins.loadAll().find(words[0]).orElseThrow().rules(options);
                Solver solver = DEFAULT_WEIGHTS ? new Solver(rules, Weights.defaults(), Pruning.ALL) : Solver.of(rules);
                List<Result> results = new ArrayList<>();
                for (int i = 0; i < Integer.parseInt(words[1]); i++) {
                    results.add(solve(solver, rules, Long.parseLong(args[2]) + i, Integer.parseInt(args[1])));
                }
                print(rules, results);
            }
        }
    }

    private static Result solve(Solver solver, Rules rules, long deal, int mostMillis) throws InterruptedException {
        Position position = rules.deal(deal);
        AtomicReference<Result> result = new AtomicReference<>();
        Thread thread = Solver.newThread(() -> {
            Budget budget = Budget.of(Duration.ofDays(1));
            Solution solution = SHORTEST ? solver.solveShortest(position, budget) : solver.solve(position, budget);
            result.set(new Result(deal, solution, THREADS.getCurrentThreadCpuTime() / 1e6));
        });
        thread.start();
        while (thread.isAlive()) {
            if (THREADS.getThreadCpuTime(thread.getId()) / 1e6 > mostMillis) {
                thread.interrupt();
            }
            thread.join(POLL_MILLIS);
        }
        return Objects.requireNonNull(result.get(), () -> "The solver failed on deal " + deal);
    }

    private static void print(Rules rules, List<Result> all) {
        List<Result> won = with(all, Verdict.WINNABLE);
        List<Result> unknown = with(all, Verdict.UNKNOWN);
        System.out.printf(
                Locale.ROOT,
                "%s,%d,%d,%d,%.1f,%.2f,%.0f,%.0f,%s%n",
                rules,
                won.size(),
                with(all, Verdict.UNWINNABLE).size(),
                unknown.size(),
                median(all.stream().mapToDouble(Result::millis)),
                all.stream().mapToDouble(Result::millis).average().orElseThrow(),
                all.stream()
                        .mapToLong(each -> each.solution().states())
                        .average()
                        .orElseThrow(),
                median(won.stream().mapToDouble(each -> each.solution().moves().length)),
                unknown.stream().limit(10).map(each -> "" + each.deal()).collect(Collectors.joining(" ")));
    }

    private static List<Result> with(List<Result> all, Verdict verdict) {
        return all.stream().filter(each -> each.solution().verdict() == verdict).toList();
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }
}
