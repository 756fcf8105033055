package dev.cardhouse.engine.record;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.play.IllegalMoveException;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.FreeCellNotation.Dialect;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Plays moves in FreeCell's notation, working out what their writer left unsaid. */
final class NotatedMoves {
    private static final int MOST_TRIES = 5_000;

    /** A game after so many of the words. */
    private record Reading(Play play, int words) {}

    private final FreeCellNotation notation;
    private final List<String> words;
    private final MoveList lines;

    /** Each word comes with the number of its line. */
    NotatedMoves(FreeCellNotation notation, List<String> words, MoveList lines) {
        this.notation = notation;
        this.words = words;
        this.lines = lines;
    }

    /** Takes the first dialect in which the moves win, or any lengths of run that win, or else the first legal dialect. */
    Play playOn(Play start) {
        Play legal = null;
        RecordException furthest = null;
        for (Dialect dialect : Dialect.values()) {
            try {
                Play play = playOn(start, dialect);
                if (play.isWon()) {
                    return play;
                }
                legal = legal == null ? play : legal;
            } catch (RecordException e) {
                furthest = furthest == null || e.line() > furthest.line() ? e : furthest;
            }
        }
        Play chosen = winWithAnyRuns(start).orElse(legal);
        if (chosen == null) {
            throw Objects.requireNonNull(furthest);
        }
        return chosen;
    }

    private Play playOn(Play start, Dialect dialect) {
        Play play = start;
        for (int i = 0; i < words.size(); i++) {
            try {
                play = play.then(notation.read(words.get(i), play.position(), dialect, lines.get(i)));
            } catch (IllegalMoveException e) {
                throw RecordException.againstRules(
                        lines.get(i), text("record.move.illegal", i + 1, words.get(i), String.valueOf(e.getMessage())));
            }
            if (play.moveCount() > RecordReader.MOST_MOVES) {
                throw RecordParser.tooManyMoves(lines.get(i));
            }
            while (dialect == Dialect.AUTOMATIC
                    && notation.automatic(play.position()).isPresent()) {
                play = play.then(notation.automatic(play.position()).getAsInt());
            }
        }
        return play;
    }

    /** fc-solve's plain form never says how many cards go to an empty column. Only a win shows that a reading is right. */
    private Optional<Play> winWithAnyRuns(Play start) {
        Deque<Reading> open = new ArrayDeque<>(List.of(new Reading(start, 0)));
        for (int tries = 0; tries < MOST_TRIES && !open.isEmpty(); tries++) {
            Reading reading = open.pop();
            Play play = reading.play();
            int at = reading.words();
            if (at == words.size() && play.isWon()) {
                return Optional.of(play);
            } else if (at < words.size() && !play.isWon()) {
                notation.readings(words.get(at), play.position(), lines.get(at))
                        .forEach(moves -> open.push(new Reading(play.then(moves), at + 1)));
            }
        }
        return Optional.empty();
    }
}
