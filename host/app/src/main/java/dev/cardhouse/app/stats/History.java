package dev.cardhouse.app.stats;

import dev.cardhouse.app.store.Result;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.swing.table.AbstractTableModel;

/** The finished deals as rows, the latest first. */
final class History extends AbstractTableModel {
    private static final long serialVersionUID = 1;
    private static final List<String> COLUMNS = List.of("Finished", "Result", "Deal", "Time", "Moves");
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);

    static final int OUTCOME = 1;

    /** This column and those after it hold numbers. */
    static final int FIRST_NUMBER = 2;

    private transient List<Result> results = List.of();
    private transient Set<Result> counted = Set.of();

    void show(Figures figures) {
        results = figures.history();
        counted = Set.copyOf(figures.counted());
        fireTableDataChanged();
    }

    Result at(int row) {
        return results.get(results.size() - 1 - row);
    }

    static String outcome(Result result) {
        return !result.won() ? "Lost" : result.assisted() ? "Won with help" : "Won";
    }

    @Override
    public int getRowCount() {
        return results.size();
    }

    @Override
    public int getColumnCount() {
        return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
        return COLUMNS.get(column);
    }

    @Override
    public String getValueAt(int row, int column) {
        Result result = at(row);
        return switch (column) {
            case 0 -> WHEN.format(result.when().atZone(ZoneId.systemDefault()));
            case OUTCOME -> outcome(result) + (counted.contains(result) ? "" : " (replay)");
            case 2 -> String.valueOf(result.deal());
            case 3 -> Formats.time(Figures.seconds(result));
            default -> Formats.number(result.moves());
        };
    }
}
