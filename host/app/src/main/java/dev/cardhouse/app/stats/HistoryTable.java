package dev.cardhouse.app.stats;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;

/** Builds the table that shows a {@link History}. */
final class HistoryTable {
    private static final int[] WIDTHS = {160, 195, 185, 75, 70};
    private static final String MARGINS = "cellMargins: 2,8,2,8;";
    private static final int ROWS_SHOWN = 6;

    private HistoryTable() {}

    /** @param choose runs on a double-click or Enter */
    static JTable of(History history, Runnable choose) {
        JTable table = new JTable(history);
        table.setName("history");
        table.getAccessibleContext().setAccessibleName("Finished deals");
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.setPreferredScrollableViewportSize(new Dimension(UIScale.scale(600), ROWS_SHOWN * table.getRowHeight()));
        table.putClientProperty(
                FlatClientProperties.STYLE,
                MARGINS + "selectionInactiveBackground: $Table.selectionBackground;"
                        + "selectionInactiveForeground: $Table.selectionForeground; selectionArc: 6");
        table.getTableHeader()
                .putClientProperty(FlatClientProperties.STYLE, MARGINS + "separatorColor: $Table.background");
        table.getTableHeader().setForeground(StatsColours.caption());
        table.getTableHeader().setReorderingAllowed(false);
        for (int column = 0; column < WIDTHS.length; column++) {
            align(table, column, column < History.FIRST_NUMBER ? SwingConstants.LEADING : SwingConstants.TRAILING);
        }
        table.getColumnModel().getColumn(History.OUTCOME).setCellRenderer(outcomes(history));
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
        return table;
    }

    private static TableCellRenderer outcomes(History history) {
        DefaultTableCellRenderer cells = new DefaultTableCellRenderer();
        cells.setIconTextGap(UIScale.scale(7));
        return (table, value, selected, focused, row, column) -> {
            cells.setIcon(Swatch.of(history.at(row)));
            return cells.getTableCellRendererComponent(table, value, selected, focused, row, column);
        };
    }

    private static void align(JTable table, int index, int alignment) {
        TableColumn column = table.getColumnModel().getColumn(index);
        column.setPreferredWidth(UIScale.scale(WIDTHS[index]));
        DefaultTableCellRenderer cells = new DefaultTableCellRenderer();
        cells.setHorizontalAlignment(alignment);
        column.setCellRenderer(cells);
        TableCellRenderer headings = table.getTableHeader().getDefaultRenderer();
        column.setHeaderRenderer((owner, value, selected, focused, row, at) -> {
            Component heading = headings.getTableCellRendererComponent(owner, value, selected, focused, row, at);
            if (heading instanceof JLabel label) {
                label.setHorizontalAlignment(alignment);
            }
            return heading;
        });
    }
}
