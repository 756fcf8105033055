package dev.cardhouse.engine.solve.search;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.Redeal;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Horizon;
import java.util.function.IntSupplier;

/**
 * Sorts the positions of a search into stages, which count down to 0. Only those of one stage compete, so a step that looks
 * bad but leads to another stage is still tried.
 */
public final class Stages {

    private static final int MOST_REDEALS = 8;

    final int first;

    private final IntSupplier stage;

    Stages(GameAnalysis analysis, Board board, Horizon horizon) {

        DrawRule draw = analysis.rules.tableRules().draw();

        if (analysis.stagePile >= 0 && !horizon.hides(analysis.stagePile)) {
            stage = () -> board.size(analysis.stagePile);
        } else if (horizon == Horizon.NONE && draw != null && draw.targets() == 0) {
            stage = () -> redealsLeft(draw, board);
        } else if (horizon == Horizon.NONE
                && draw != null
                && analysis.rules.pairs().isEmpty()
                && draw.cards() == 1
                && draw.redeal().isCounted()) {
            // Drawing costs next to nothing, so the search would otherwise spend its passes at once.
            int pass = board.cardsIn(draw.targets() | 1L << draw.stock());
            stage = () -> redealsLeft(draw, board) * pass + board.size(draw.stock());
        } else {
            stage = () -> 0;
        }
        first = stage.getAsInt();
    }

    private static int redealsLeft(DrawRule draw, Board board) {
        return draw.redeals() == Redeal.UNLIMITED ? 0 : Math.min(MOST_REDEALS, draw.redeals() - board.redealsUsed());
    }

    /** The stage of the board as it stands. */
    int now() {
        return Math.max(0, Math.min(first, stage.getAsInt()));
    }
}
