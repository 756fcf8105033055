package dev.cardhouse.app.stats;

import dev.cardhouse.app.store.Result;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The figures, in two rows of tiles. */
final class FiguresPanel extends JPanel {
    private static final long serialVersionUID = 1;

    private final Tile played = tile("played", "Played");
    private final Tile won = tile("won", "Won");
    private final Tile rate = tile("rate", "Win rate");
    private final Tile streak = tile("streak", "Streak");
    private final Tile bestTime = tile("bestTime", "Best time");
    private final Tile typicalTime = tile("typicalTime", "Typical time");
    private final Tile fewestMoves = tile("fewestMoves", "Fewest moves");
    private final Tile typicalMoves = tile("typicalMoves", "Typical moves");

    FiguresPanel() {
        super(new MigLayout("insets 0, wrap 4, gap 8, fillx", "[168::, fill, grow, sizegroup tile]"));
    }

    private Tile tile(String name, String title) {
        Tile tile = new Tile(name, title, name.equals("rate") ? StatsColours.won() : StatsColours.text());
        add(tile);
        return tile;
    }

    void show(Figures figures) {
        played.show(Formats.number(figures.played()), "won, or given up");
        won.show(Formats.number(figures.won()), Formats.number(figures.assistedWins()) + " with hints or the solver");
        rate.show(Formats.orNone(figures.percentWon(), percent -> percent + "%"), "of all games played");
        int run = figures.streak();
        streak.show(
                run == 0 ? Formats.NONE : Formats.number(Math.abs(run)) + (run > 0 ? " won" : " lost"),
                "longest: " + figures.longestRun(true) + " won, " + figures.longestRun(false) + " lost");
        bestTime.show(Formats.orNone(figures.best(Figures::seconds), Formats::time), "of wins without help");
        typicalTime.show(Formats.orNone(figures.typical(Figures::seconds), Formats::time), "median of all wins");
        fewestMoves.show(Formats.orNone(figures.best(Result::moves), Formats::number), "of wins without help");
        typicalMoves.show(Formats.orNone(figures.typical(Result::moves), Formats::number), "median of all wins");
    }
}
