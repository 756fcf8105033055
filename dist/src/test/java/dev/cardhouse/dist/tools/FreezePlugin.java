package dev.cardhouse.dist.tools;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.RecordWriter;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Budget;
import dev.cardhouse.engine.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Plays the games of a newly frozen plugin, and writes down beside its jar what was played and where that led. The
 * arguments are the jar's folder and a scratch folder.
 */
public final class FreezePlugin {
    private static final int RANDOM_MOVES = 60;
    private static final int DEALS_TO_FIND_A_WIN = 50;

    private FreezePlugin() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        List<Play> plays = new ArrayList<>();
        try (Plugins plugins = Plugins.open(DataFolder.at(Path.of(args[1])), folder)) {
            for (CompiledGame game : plugins.loadAll().games()) {
                for (Rules rules : game.variants()) {
                    plays.add(atRandom(rules, plays.size() + 1));
                }
                plays.add(won(game.defaultRules()));
            }
            if (plays.isEmpty()) {
                throw new IllegalStateException("No game was loaded: " + plugins.statuses());
            }
        }
        Files.writeString(
                folder.resolve("played.cardhouse"),
                plays.stream().map(FreezePlugin::withoutPiles).collect(Collectors.joining("\n")));
        Files.writeString(
                folder.resolve("reached.cardhouse"),
                plays.stream().map(RecordWriter::writePosition).collect(Collectors.joining("\n")));
    }

    private static Play atRandom(Rules rules, long deal) {
        Random random = new Random(deal);
        Play play = Play.ofDeal(rules, deal);
        int[] legal = rules.legalMoves(play.position());
        while (play.moveCount() < RANDOM_MOVES && legal.length > 0) {
            play = play.then(legal[random.nextInt(legal.length)]);
            legal = rules.legalMoves(play.position());
        }
        return play;
    }

    private static Play won(Rules rules) {
        Solver solver = Solver.of(rules);
        for (long deal = 1; deal <= DEALS_TO_FIND_A_WIN; deal++) {
            Play play = Play.ofDeal(rules, deal);
            int[] moves = solver.solve(play.position(), Budget.of(Duration.ofSeconds(2)))
                    .moves();
            if (moves.length > 0) {
                return play.then(moves);
            }
        }
        throw new IllegalStateException("Found no win in " + rules.info().id());
    }

    /** So that a later host has to deal the same cards by itself. */
    private static String withoutPiles(Play play) {
        return RecordWriter.write(play).replaceFirst("(?s)\\[piles].*(?=\\[moves])", "");
    }
}
