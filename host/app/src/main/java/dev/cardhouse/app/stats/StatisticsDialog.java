package dev.cardhouse.app.stats;

import com.formdev.flatlaf.FlatClientProperties;
import dev.cardhouse.app.stats.GameChoices.Choice;
import dev.cardhouse.app.store.Result;
import dev.cardhouse.app.store.Store;
import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The figures, the chart and the history of one game and option set at a time. */
public final class StatisticsDialog {
    private final JPanel content = new JPanel(
            new MigLayout("insets 16, wrap, fill, hidemode 3", "[fill, grow]", "[]12[]8[]8[fill, grow]12[]"));
    private final JComboBox<Choice> games = new JComboBox<>();
    private final JComboBox<Choice> optionSets = new JComboBox<>();
    private final FiguresPanel figures = new FiguresPanel();
    private final RecentChart chart = new RecentChart();
    private final History history = new History();
    private final JTable table = HistoryTable.of(history, this::playAgain);
    private final JScrollPane rows = new JScrollPane(table);
    private final JLabel noRows =
            Plain.label("Each deal that you win or give up is listed here, and can be played again.");
    private final JButton again = new JButton("Play again");
    private final JButton close = new JButton("Close");
    private final Consumer<Play> player;
    private GameChoices shelf;

    private StatisticsDialog(GameChoices shelf, Consumer<Play> player) {
        this.shelf = shelf;
        this.player = player;
        content.add(caption("Game", KeyEvent.VK_G, games, "statistics.game"), "split 4, growx 0");
        content.add(games, "w 170:pref:280, growx 0");
        content.add(caption("Options", KeyEvent.VK_O, optionSets, "statistics.options"), "gapleft 12, growx 0");
        content.add(optionSets, "w 120:120:, growx");
        content.add(figures);
        content.add(chart);
        content.add(historyCard(), "hmin 60");
        JLabel note =
                Plain.label("Games opened from a record do not count, nor does a deal you have already won.", "small");
        note.setForeground(StatsColours.caption());
        content.add(note, "split 3, growx, wmin 0");
        content.add(again, "growx 0, sizegroup button");
        content.add(close, "growx 0, sizegroup button");

        again.setName("playAgain");
        again.setMnemonic(KeyEvent.VK_P);
        again.setToolTipText("Deal the same cards as in the selected game");
        again.addActionListener(event -> playAgain());
        close.setName("close");
        close.addActionListener(event -> dispose());
        games.addActionListener(event -> listOptionSets());
        optionSets.addActionListener(event -> showFigures());
        table.getSelectionModel()
                .addListSelectionListener(
                        event -> again.setEnabled(selectedDeal().isPresent()));
        listGames();
    }

    /**
     * Opens on the current game's figures, which fill in once they are read. Call it on the event thread.
     *
     * @param playAgain gets the opening of a deal from the history, after the dialog has closed
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The store reports its own failures.
    public static void show(Window owner, Store store, Catalog catalog, Rules current, Consumer<Play> playAgain) {
        StatisticsDialog view = new StatisticsDialog(new GameChoices(catalog, current, List.of()), playAgain);
        JDialog dialog = Dialogs.create(owner, "statistics", "Statistics", view.content, true);
        dialog.getRootPane().setDefaultButton(view.close);
        Dimension least = dialog.getMinimumSize();
        dialog.setMinimumSize(new Dimension(least.width, Math.min(least.height, dialog.getHeight())));
        store.results()
                .thenAcceptAsync(
                        results -> {
                            view.shelf = new GameChoices(catalog, current, results);
                            view.listGames();
                        },
                        SwingUtilities::invokeLater);
        dialog.setVisible(true);
    }

    private JPanel historyCard() {
        JPanel card = new JPanel(new MigLayout("insets 4, fill"));
        Tile.dress(card);
        rows.setBorder(BorderFactory.createEmptyBorder());
        rows.getVerticalScrollBar().setBackground(StatsColours.paper());
        rows.getVerticalScrollBar().putClientProperty(FlatClientProperties.STYLE, "track: $Table.background");
        noRows.setForeground(StatsColours.caption());
        card.add(noRows, "pos 0.5al 0.5al");
        card.add(rows, "grow, hmin 0");
        return card;
    }

    private static JLabel caption(String text, int mnemonic, JComboBox<Choice> list, String name) {
        list.setName(name);
        list.setRenderer(Plain.of(new DefaultListCellRenderer()));
        list.setMaximumRowCount(16);
        JLabel label = Plain.label(text);
        label.setDisplayedMnemonic(mnemonic);
        label.setLabelFor(list);
        return label;
    }

    private void listGames() {
        fill(games, shelf.games(), shelf.current().info().id());
        listOptionSets();
    }

    private void listOptionSets() {
        String gameId = chosen(games);
        fill(optionSets, shelf.optionSets(gameId), shelf.usualOptions(gameId).orElse(""));
        optionSets.setEnabled(optionSets.getItemCount() > 1);
        showFigures();
    }

    private void showFigures() {
        Figures shown = Figures.of(shelf.results(), chosen(games), chosen(optionSets));
        figures.show(shown);
        chart.show(shown);
        history.show(shown);
        rows.setVisible(history.getRowCount() > 0);
        noRows.setVisible(!rows.isVisible());
        if (rows.isVisible()) {
            table.changeSelection(0, 0, false, false);
        }
        again.setEnabled(selectedDeal().isPresent());
    }

    private static void fill(JComboBox<Choice> list, List<Choice> choices, String selected) {
        DefaultComboBoxModel<Choice> model = new DefaultComboBoxModel<>(choices.toArray(new Choice[0]));
        choices.stream().filter(choice -> choice.key().equals(selected)).forEach(model::setSelectedItem);
        list.setModel(model);
    }

    private static String chosen(JComboBox<Choice> list) {
        return list.getSelectedItem() instanceof Choice choice ? choice.key() : "";
    }

    private Optional<Play> selectedDeal() {
        int row = table.getSelectedRow();
        if (row < 0 || row >= history.getRowCount()) {
            return Optional.empty();
        }
        Result result = history.at(row);
        return shelf.rules(result).map(rules -> Play.ofDeal(rules, result.deal()));
    }

    private void playAgain() {
        selectedDeal().ifPresent(play -> {
            dispose();
            player.accept(play);
        });
    }

    private void dispose() {
        SwingUtilities.getWindowAncestor(content).dispose();
    }
}
