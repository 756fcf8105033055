package dev.cardhouse.app.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The results and their scores. The scores have a file of their own, because Cardhouse 1.0 stops recording results if
 * it meets a column that it does not know. For the writer thread.
 */
final class StatisticsFile {
    static final String FILE = "statistics.csv";

    private record Score(String id, boolean won, int points) implements ResultFile.Line {
        static final String COLUMNS = "id,result,score";
        static final Pattern LINE = Pattern.compile("(" + Sitting.ID + "),(won|lost),(-?\\d{1,10})");

        static Optional<Score> parse(String line) {
            Matcher cells = LINE.matcher(line);
            long points = cells.matches() ? Long.parseLong(cells.group(3)) : Long.MAX_VALUE;
            return points == (int) points
                    ? Optional.of(new Score(cells.group(1), cells.group(2).equals("won"), (int) points))
                    : Optional.empty();
        }

        @Override
        public String toLine() {
            return id + (won ? ",won," : ",lost,") + points;
        }
    }

    private final ResultFile<Result> results;
    private final ResultFile<Score> scores;

    StatisticsFile(Disk disk) {
        results = new ResultFile<>(disk, "statistics", Result.COLUMNS, Result::parse);
        scores = new ResultFile<>(disk, "scores", Score.COLUMNS, Score::parse);
    }

    void book(Result result) {
        // The score goes first: one that a crash leaves without its result counts for nothing.
        result.score().ifPresent(points -> scores.book(new Score(result.id(), result.won(), points)));
        results.book(result);
    }

    List<Result> results() {
        Map<String, Score> byId = new HashMap<>();
        scores.results().forEach(score -> byId.put(score.id(), score));
        return results.results().stream()
                .map(result -> {
                    Score score = byId.get(result.id());
                    return score != null && score.won() == result.won() ? result.scoring(score.points()) : result;
                })
                .toList();
    }
}
