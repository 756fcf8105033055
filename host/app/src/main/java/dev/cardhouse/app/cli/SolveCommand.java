package dev.cardhouse.app.cli;

import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.RecordWriter;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Solution;
import dev.cardhouse.engine.solve.Solver;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "solve", description = "${bundle:cli.help.solve}")
final class SolveCommand implements Callable<Integer> {
    private final Cardhouse root;
    private final Map<Rules, Solver> solvers = new HashMap<>();

    @Mixin
    RecordFiles files = new RecordFiles();

    @Mixin
    SearchOptions search = new SearchOptions();

    SolveCommand(Cardhouse root) {
        this.root = root;
    }

    @Override
    public Integer call() {
        return files.forEach(root, this::solve);
    }

    private void solve(Play play) {
        Solution solution = solvers.computeIfAbsent(play.rules(), Solver::of).solve(play.position(), search.budget());
        int[] moves = solution.moves();
        Play solved = moves.length == 0 ? play : play.then(moves);
        root.terminal()
                .printRecord(
                        RecordWriter.writeWithVerdict(solved, solution.verdict().word()));
    }
}
