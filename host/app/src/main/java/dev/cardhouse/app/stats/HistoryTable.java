package dev.cardhouse.app.stats;

import static dev.cardhouse.engine.text.Messages.text;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.store.Result;
import dev.cardhouse.engine.text.Messages;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;

/** The finished deals as rows, the latest first. */
@SuppressWarnings("serial")
final class HistoryTable extends AbstractTableModel {
    private static final String MARGINS = "cellMargins: 2,8,2,8;";
    private static final int ROWS_SHOWN = 6;

    private record Column(String key, int width, int alignment) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("stats.history.when", 160, SwingConstants.LEADING),
            new Column("stats.history.result", 195, SwingConstants.LEADING),
            new Column("stats.history.deal", 185, SwingConstants.TRAILING),
            new Column("stats.history.time", 75, SwingConstants.TRAILING),
            new Column("stats.history.moves", 70, SwingConstants.TRAILING));
    private static final int RESULT = 1;

    private final DateTimeFormatter when =
            DateTimeFormatter.ofPattern(text("stats.history.when.pattern"), Messages.language());
    private List<Result> results = List.of();
    private Set<Result> counted = Set.of();

    final JTable table = new JTable(this);

    /** @param choose runs on a double-click or Enter */
    HistoryTable(Runnable choose) {
        table.setName("history");
        table.getAccessibleContext().setAccessibleName(text("stats.history"));
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.setPreferredScrollableViewportSize(new Dimension(UIScale.scale(600), ROWS_SHOWN * table.getRowHeight()));
        table.putClientProperty(
                FlatClientProperties.STYLE,
                MARGINS + "selectionInactiveBackground: $Table.selectionBackground;"
                        + "selectionInactiveForeground: $Table.selectionForeground; selectionArc: 6");
        table.getTableHeader()
                .putClientProperty(FlatClientProperties.STYLE, MARGINS + "separatorColor: $Table.background");
        table.getTableHeader().setForeground(StatsStyle.quiet());
        table.getTableHeader().setReorderingAllowed(false);
        for (int index = 0; index < getColumnCount(); index++) {
            style(table.getColumnModel().getColumn(index), COLUMNS.get(index));
        }
        // Tab leaves the table, where it would otherwise walk through every cell.
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        table.registerKeyboardAction(event -> choose.run(), KeyStroke.getKeyStroke("ENTER"), JTable.WHEN_FOCUSED);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2 && table.rowAtPoint(event.getPoint()) >= 0) {
                    choose.run();
                }
            }
        });
    }

    private void style(TableColumn shown, Column column) {
        shown.setPreferredWidth(UIScale.scale(column.width));
        DefaultTableCellRenderer cells = new DefaultTableCellRenderer();
        cells.setHorizontalAlignment(column.alignment);
        cells.setIconTextGap(UIScale.scale(7));
        shown.setCellRenderer((owner, value, selected, focused, row, index) -> {
            cells.setIcon(index == RESULT ? OutcomeIcon.of(at(row)) : null);
            return cells.getTableCellRendererComponent(owner, value, selected, focused, row, index);
        });
        TableCellRenderer headings = table.getTableHeader().getDefaultRenderer();
        shown.setHeaderRenderer((owner, value, selected, focused, row, index) -> {
            Component heading = headings.getTableCellRendererComponent(owner, value, selected, focused, row, index);
            if (heading instanceof JLabel label) {
                label.setHorizontalAlignment(column.alignment);
            }
            return heading;
        });
    }

    void show(Figures figures) {
        results = figures.history();
        counted = Set.copyOf(figures.counted());
        fireTableDataChanged();
        if (!results.isEmpty()) {
            table.changeSelection(0, 0, false, false);
        }
    }

    Optional<Result> selected() {
        int row = table.getSelectedRow();
        return row < 0 || row >= results.size() ? Optional.empty() : Optional.of(at(row));
    }

    private Result at(int row) {
        return results.get(results.size() - 1 - row);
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
        return text(COLUMNS.get(column).key);
    }

    @Override
    public String getValueAt(int row, int column) {
        Result result = at(row);
        String outcome = OutcomeIcon.of(result).label();
        return switch (column) {
            case 0 -> when.format(result.when().atZone(ZoneId.systemDefault()));
            case RESULT -> counted.contains(result) ? outcome : text("stats.outcome.replay", outcome);
            case 2 -> String.valueOf(result.deal());
            case 3 -> StatsStyle.time(Figures.seconds(result));
            default -> StatsStyle.number(result.moves());
        };
    }
}
