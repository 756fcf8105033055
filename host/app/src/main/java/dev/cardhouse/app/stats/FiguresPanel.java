package dev.cardhouse.app.stats;

import static dev.cardhouse.app.stats.StatsStyle.number;
import static dev.cardhouse.engine.text.Messages.text;

import com.formdev.flatlaf.FlatClientProperties;
import dev.cardhouse.app.store.Result;
import dev.cardhouse.app.ui.Plain;
import java.awt.Color;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The figures, in two rows of tiles. Each is a dash until there is one to show. */
final class FiguresPanel {
    private static final String NONE = "–";

    final JPanel panel = new JPanel(new MigLayout("insets 0, wrap 4, gap 8, fillx", "[140:168:, fill, grow, sg tile]"));

    private final Tile played = new Tile("played", text("stats.played"), StatsStyle.foreground());
    private final Tile won = new Tile("won", text("stats.won"), StatsStyle.foreground());
    private final Tile rate = new Tile("rate", text("stats.rate"), StatsStyle.accent());
    private final Tile streak = new Tile("streak", text("stats.streak"), StatsStyle.foreground());
    private final Tile bestTime = new Tile("bestTime", text("stats.bestTime"), StatsStyle.foreground());
    private final Tile typicalTime = new Tile("typicalTime", text("stats.typicalTime"), StatsStyle.foreground());
    private final Tile fewestMoves = new Tile("fewestMoves", text("stats.fewestMoves"), StatsStyle.foreground());
    private final Tile typicalMoves = new Tile("typicalMoves", text("stats.typicalMoves"), StatsStyle.foreground());

    void show(Figures figures) {
        played.show(number(figures.played()), text("stats.played.counts"));
        won.show(number(figures.won()), text("stats.won.counts", number(figures.assistedWins())));
        rate.show(
                figures.percentWon(),
                percent -> text("stats.rate.percent", percent),
                figures.assistedWins() == 0
                        ? text("stats.rate.counts")
                        : text("stats.rate.helped", figures.percentWonWithHelp().orElse(0)));
        int run = figures.streak();
        streak.show(
                run == 0 ? NONE : text(run > 0 ? "stats.streak.won" : "stats.streak.lost", number(Math.abs(run))),
                text("stats.streak.counts", figures.longestRun(true), figures.longestRun(false)));
        bestTime.show(figures.best(Figures::seconds), StatsStyle::time, text("stats.best.counts"));
        typicalTime.show(figures.typical(Figures::seconds), StatsStyle::time, text("stats.typical.counts"));
        fewestMoves.show(figures.best(Result::moves), StatsStyle::number, text("stats.best.counts"));
        typicalMoves.show(figures.typical(Result::moves), StatsStyle::number, text("stats.typical.counts"));
    }

    /** One figure, with its name above and what it counts below. */
    private final class Tile {
        private final String title;
        private final Color colour;
        private final JLabel value = Plain.label(NONE);
        private final JLabel counts = StatsStyle.caption(" ");

        Tile(String name, String title, Color colour) {
            this.title = title;
            this.colour = colour;
            value.setName(name);
            value.putClientProperty(FlatClientProperties.STYLE, "font: bold $h1.font");
            counts.setName(name + ".counts");
            JPanel tile = StatsStyle.framed(new JPanel(new MigLayout("insets 9 12 10 12, wrap, gap 0")));
            tile.add(Plain.label(title), "wmin 0");
            tile.add(value);
            tile.add(counts, "wmin 0");
            panel.add(tile);
        }

        void show(OptionalLong figure, LongFunction<String> format, String whatItCounts) {
            show(figure.isPresent() ? format.apply(figure.getAsLong()) : NONE, whatItCounts);
        }

        void show(String figure, String whatItCounts) {
            value.setText(figure);
            value.setForeground(figure.equals(NONE) ? StatsStyle.quiet() : colour);
            counts.setText(whatItCounts);
            value.getAccessibleContext().setAccessibleName(text("stats.tile", title, figure, whatItCounts));
        }
    }
}
