package dev.cardhouse.app.window.dialogs;

import static dev.cardhouse.engine.text.Messages.text;

import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.window.paint.Thumbnail;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import java.awt.Component;
import java.awt.Window;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** Every game, with a picture drawn from its layout. */
public final class Gallery {
    private static final int PADDING = 9;
    private static final int CAPTION = 26;

    private final Deck deck;
    private final Surface surface;
    private final LatestTask task = new LatestTask("thumbnails");
    private final Map<CompiledGame, BufferedImage> pictures = new HashMap<>();
    private final JList<CompiledGame> list;
    private final JLabel cell = Plain.label("", "h4");
    private final int width;
    private final int height;

    private Gallery(List<CompiledGame> games, Preferences preferences, int width) {
        this.width = width;
        height = width * 5 / 8;
        deck = preferences.deck();
        surface = preferences.surface();
        list = new JList<>(games.toArray(new CompiledGame[0]));
        list.setName("games");
        list.getAccessibleContext().setAccessibleName(text("dialog.gallery.games"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(-1);
        list.setFixedCellWidth(UIScale.scale(width + 2 * PADDING));
        list.setFixedCellHeight(UIScale.scale(height + 2 * PADDING + CAPTION));
        list.setBorder(BorderFactory.createEmptyBorder(PADDING, PADDING, PADDING, PADDING));
        list.setCellRenderer((unused, game, index, selected, focused) -> render(game, selected));
        cell.setHorizontalAlignment(SwingConstants.CENTER);
        cell.setHorizontalTextPosition(SwingConstants.CENTER);
        cell.setVerticalTextPosition(SwingConstants.BOTTOM);
        cell.setIconTextGap(UIScale.scale(6));
        cell.setOpaque(true);
    }

    public static void show(
            Window owner,
            List<CompiledGame> games,
            String currentId,
            Preferences preferences,
            Consumer<CompiledGame> play) {
        int columns = 4;
        int width = Math.min(232, (UIScale.unscale(owner.getWidth()) - 130) / columns);
        Gallery gallery = new Gallery(games, preferences, width);
        JList<CompiledGame> list = gallery.list;
        JScrollPane scroll = new JScrollPane(list);
        scroll.setBorder(BorderFactory.createEmptyBorder());
        JTextArea about = Plain.paragraph("");
        about.setRows(3);
        JButton ok = new JButton(text("dialog.gallery.ok"));
        ok.setName("ok");
        JPanel panel = new JPanel(new MigLayout("insets 0, fill", "[grow, fill][]", "[grow, fill][]"));
        int rows = Math.min(2, Math.max(1, (games.size() + columns - 1) / columns));
        int across = columns * list.getFixedCellWidth() + 2 * PADDING + UIScale.scale(14);
        int down = rows * list.getFixedCellHeight() + 2 * PADDING + UIScale.scale(games.size() > 2 * columns ? 50 : 2);
        panel.add(scroll, "span, wrap, w 0:" + across + "px, h 0:" + down + "px");
        panel.add(about, "wmin 10, h 54!, gap 18 12 6 10");
        panel.add(ok, "gap 0 18 6 12, aligny center");
        JDialog dialog = Dialogs.create(owner, "galleryDialog", text("dialog.gallery"), panel, true);
        dialog.getRootPane().setDefaultButton(ok);

        list.addListSelectionListener(event -> {
            ok.setEnabled(!list.isSelectionEmpty());
            about.setText(ok.isEnabled() ? list.getSelectedValue().info().about() : "");
        });
        ok.setEnabled(false);
        list.setSelectedIndex(
                Math.max(0, games.stream().map(CompiledGame::id).toList().indexOf(currentId)));
        list.ensureIndexIsVisible(list.getSelectedIndex());
        ok.addActionListener(event -> {
            dialog.dispose();
            play.accept(list.getSelectedValue());
        });
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    ok.doClick(0);
                }
            }
        });
        double screen = owner.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        gallery.draw(games, screen * UIScale.getUserScaleFactor());
        dialog.setVisible(true);
        gallery.task.cancel();
    }

    /** One at a time, so that the first pictures show while the rest are drawn. */
    private void draw(List<CompiledGame> games, double scale) {
        if (games.isEmpty()) {
            return;
        }
        CompiledGame game = games.get(0);
        task.start(
                () -> Thumbnail.of(game.defaultRules(), deck, surface, (int) (width * scale), (int) (height * scale)),
                picture -> {
                    pictures.put(game, picture);
                    list.repaint();
                    draw(games.subList(1, games.size()), scale);
                });
    }

    private Component render(CompiledGame game, boolean selected) {
        cell.setText(game.info().name());
        cell.setIcon(new RoundedImage(width, height, surface.base(), pictures.get(game)));
        cell.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
        cell.setForeground(selected ? list.getSelectionForeground() : list.getForeground());
        return cell;
    }
}
