package dev.cardhouse.engine.record;

import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.play.IllegalMoveException;
import dev.cardhouse.engine.play.Play;
import java.util.Arrays;

/** The lines under {@code [moves]} or {@code [redo]}, and how a save groups them into undo steps. */
final class MovesSection {
    private final MoveList moves = new MoveList();
    private final MoveList lines = new MoveList();
    private final MoveList turns = new MoveList();

    int size() {
        return moves.size();
    }

    void read(PileNames names, String text, int line) {
        MoveText.read(names, text, line, moves);
        while (lines.size() < moves.size()) {
            lines.add(line);
        }
    }

    /** Takes more of the numbers that say how many moves each undo step holds. */
    void readTurns(String text, int line) {
        for (String size : text.split("[ ,]+", -1)) {
            if (!size.matches("[1-9]\\d{0,5}") || turns.size() >= RecordReader.MOST_MOVES) {
                throw RecordException.malformed(line, Spelling.quoted(size) + " is not the number of moves in a turn");
            }
            turns.add(Integer.parseInt(size));
        }
    }

    /** Plays the moves. If some were added or cut by hand, the grouping holds as far as it goes. */
    Play playOn(Play start) {
        int[] all = moves.toArray();
        Play play = start;
        int at = 0;
        for (int turn = 0; at < all.length; turn++) {
            int end = Math.min(all.length, at + (turn < turns.size() ? turns.get(turn) : 1));
            try {
                play = play.then(Arrays.copyOfRange(all, at, end));
            } catch (IllegalMoveException e) {
                throw firstIllegal(play, at);
            }
            at = end;
        }
        return play;
    }

    private RecordException firstIllegal(Play before, int from) {
        Play play = before;
        for (int i = from; ; i++) {
            try {
                play = play.then(moves.get(i));
            } catch (IllegalMoveException e) {
                return RecordException.againstRules(
                        lines.get(i),
                        "move " + (i + 1) + ", \"" + MoveText.write(play.rules(), moves.get(i)) + "\", is illegal: "
                                + e.getMessage());
            }
        }
    }
}
