package dev.cardhouse.engine.record;

import static dev.cardhouse.engine.record.parsing.Spelling.quoted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.play.IllegalMoveException;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.foreign.FcSolveMoves;
import dev.cardhouse.engine.record.foreign.ForeignMove;
import dev.cardhouse.engine.record.foreign.FreeCellNotation;
import dev.cardhouse.engine.record.foreign.MoveReadings;
import dev.cardhouse.engine.record.parsing.RecordException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The lines under {@code [moves]} or {@code [redo]}, and how a save groups them into undo steps. */
final class MovesSection {
    private final MoveList moves = new MoveList();
    private final MoveList lines = new MoveList();
    private final MoveList turns = new MoveList();

    /** Moves in another program's form, which are never mixed with those in our own. */
    private final List<ForeignMove> foreign = new ArrayList<>();

    private boolean allInNotation = true;

    int size() {
        return lines.size();
    }

    void read(PileNames names, String text, int line) {
        Optional<List<ForeignMove>> read = moves.size() == 0 ? readForeign(names, text) : Optional.empty();
        if (read.isEmpty() && FcSolveMoves.resembles(text) && !MoveText.isMoves(names, text)) {
            throw RecordException.malformed(line, "record.move.worded", quoted(text));
        } else if (read.isEmpty()) {
            MoveText.read(names, text, line, moves);
            if (!foreign.isEmpty()) {
                throw RecordException.malformed(line, "record.notation.mixed");
            }
        }
        read.ifPresent(foreign::addAll);
        while (lines.size() < moves.size() + foreign.size()) {
            lines.add(line);
        }
    }

    private Optional<List<ForeignMove>> readForeign(PileNames names, String text) {
        List<ForeignMove> notated = names.hasNotation() ? FreeCellNotation.read(text) : List.of();
        if (!notated.isEmpty()) {
            return Optional.of(notated);
        }
        // Where a game's piles are named as fc-solve's are, a line that is also in our own form is read as ours.
        boolean ownNames = FcSolveMoves.sharesPileNames(names.groups());
        Optional<List<ForeignMove>> worded =
                ownNames && MoveText.isMoves(names, text) ? Optional.empty() : FcSolveMoves.read(text, names.roles());
        allInNotation &= worded.isEmpty();
        return worded;
    }

    /** Takes more of the numbers that say how many moves each undo step holds. */
    void readTurns(String text, int line) {
        for (String size : text.split("[ ,]+", -1)) {
            if (!size.matches("[1-9]\\d{0,5}") || turns.size() >= RecordException.MOST_MOVES) {
                throw RecordException.malformed(line, "record.turn.garbled", quoted(size));
            }
            turns.add(Integer.parseInt(size));
        }
    }

    /** Plays the moves. If some were added or cut by hand, the grouping holds as far as it goes. */
    Play playOn(Play start, boolean isSave) {
        return foreign.isEmpty()
                ? playMoves(start, isSave)
                : new MoveReadings(start, foreign, lines::get, allInNotation).play();
    }

    private Play playMoves(Play start, boolean isSave) {
        int[] all = moves.toArray();
        Play play = start;
        int at = 0;
        for (int turn = 0; at < all.length; turn++) {
            int end = Math.min(all.length, at + (turn < turns.size() ? turns.get(turn) : 1));
            try {
                int[] step = Arrays.copyOfRange(all, at, end);
                play = isSave ? play.thenAsSaved(step) : play.then(step);
            } catch (IllegalMoveException e) {
                int bad = at + e.index();
                String move = MoveText.write(play.rules(), all[bad]);
                throw RecordException.againstRules(
                        lines.get(bad), "record.move.illegal", bad + 1, move, String.valueOf(e.getMessage()));
            }
            at = end;
        }
        return play;
    }
}
