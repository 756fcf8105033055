package dev.cardhouse.app.stats;

import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.store.Result;
import dev.cardhouse.app.ui.Plain;
import java.awt.Graphics;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The latest games as bars whose length is their time. Wins rise and losses hang, so colour is never the only sign. */
final class RecentChart extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int BARS = 40;
    private static final double ABOVE_AXIS = 0.6;

    private final JLabel caption = Plain.label(" ", "small");
    private final Bars bars = new Bars();
    private transient List<Result> recent = List.of();

    RecentChart() {
        super(new MigLayout("insets 9 12 12 12, fillx", "[]8[]push[]12[]12[]"));
        Tile.dress(this);
        caption.setForeground(StatsColours.caption());
        add(Plain.label("Recent games"));
        add(caption, "wmin 0");
        add(key("Won", true, false));
        add(key("Won with help", true, true));
        add(key("Lost", false, false), "wrap");
        add(bars, "span, growx, gaptop 4, h 80!");
    }

    void show(Figures figures) {
        List<Result> counted = figures.counted();
        recent = counted.subList(Math.max(0, counted.size() - BARS), counted.size());
        long wins = recent.stream().filter(Result::won).count();
        String summary = wins + " won of the last " + recent.size();
        caption.setText(recent.isEmpty() ? "none finished yet" : summary + "; a longer bar took longer");
        bars.getAccessibleContext().setAccessibleName("Chart of recent games: " + summary);
        bars.repaint();
    }

    private static JLabel key(String text, boolean won, boolean assisted) {
        JLabel key = Plain.label(text, "small");
        key.setIcon(new Swatch(won, assisted));
        return key;
    }

    private final class Bars extends JPanel {
        private static final long serialVersionUID = 1;

        Bars() {
            setName("chart");
            setOpaque(false);
            ToolTipManager.sharedInstance().registerComponent(this);
        }

        @Override
        protected void paintComponent(Graphics g) {
            int axis = (int) (getHeight() * ABOVE_AXIS);
            g.setColor(StatsColours.rule());
            g.fillRect(0, axis, getWidth(), 1);
            double gap = UIScale.scale(2f);
            double shortest = UIScale.scale(5f);
            // One scale for both sides, as large as lets the longest bar of each fit.
            double scale = Math.min(
                    (axis - gap - shortest) / longest(true),
                    (getHeight() - axis - 1 - gap - shortest) / longest(false));
            double step = (double) getWidth() / BARS;
            g.setColor(StatsColours.faint());
            for (int i = recent.size(); i < BARS; i++) {
                int arc = UIScale.scale(3);
                g.fillRoundRect(
                        (int) ((i + 0.15) * step),
                        (int) (axis - gap - shortest),
                        (int) (0.7 * step),
                        (int) shortest,
                        arc,
                        arc);
            }
            for (int i = 0; i < recent.size(); i++) {
                Result result = recent.get(i);
                double length = shortest + scale * Figures.seconds(result);
                double top = result.won() ? axis - gap - length : axis + 1 + gap;
                Rectangle2D box = new Rectangle2D.Double((i + 0.15) * step, top, 0.7 * step, length);
                Swatch.of(result).paint(g, box);
            }
        }

        private long longest(boolean won) {
            return recent.stream()
                    .filter(result -> result.won() == won)
                    .mapToLong(Figures::seconds)
                    .reduce(1, Math::max);
        }

        @Override
        public @Nullable String getToolTipText(MouseEvent event) {
            int index = event.getX() * BARS / Math.max(1, getWidth());
            if (index < 0 || index >= recent.size()) {
                return null;
            }
            Result result = recent.get(index);
            return "Deal " + result.deal() + ": " + History.outcome(result) + ", "
                    + Formats.time(Figures.seconds(result));
        }
    }
}
