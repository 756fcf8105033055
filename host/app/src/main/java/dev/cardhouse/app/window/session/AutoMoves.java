package dev.cardhouse.app.window.session;

import dev.cardhouse.engine.advice.SafeMoves;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Finisher;
import dev.cardhouse.engine.play.FoundationChooser;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;

/** The foundation moves that are made for the player, as far as the setting allows. */
final class AutoMoves {
    private AutoMoves() {}

    static int[] from(Rules rules, Position position, Preferences preferences) {
        boolean always = preferences.get(Preferences.Setting.AUTO_FOUNDATION).equals("always");
        if (!always && !preferences.isOn(Preferences.Setting.AUTO_FOUNDATION)) {
            return new int[0];
        }
        MoveList line = new MoveList();
        SafeMoves safe = SafeMoves.of(rules);
        Position reached = position;
        for (OptionalInt next = safe.next(reached); next.isPresent(); next = safe.next(reached)) {
            line.add(next.getAsInt());
            reached = rules.after(reached, next.getAsInt());
        }
        if (always) {
            Arrays.stream(Finisher.sendUp(rules, reached)).forEach(line::add);
        }
        return FoundationChooser.arrange(rules, position, line.toArray());
    }

    /**
     * Why a card that could start a foundation has not gone there by itself, which can look like a fault. It is said
     * once, when the card comes free.
     */
    static Optional<String> whyOneWaits(Play play, Preferences preferences, boolean justDealt) {
        if (!preferences.isOn(Preferences.Setting.AUTO_FOUNDATION)) {
            return Optional.empty();
        }
        Rules rules = play.rules();
        Position now = play.position();
        Position before = play.undo().position();
        long foundations = rules.goal().foundations();
        MoveList legal = new MoveList();
        rules.referee().legalMoves(new Board(now), ~foundations, foundations, legal);
        return Arrays.stream(legal.toArray())
                .filter(move -> Moves.namesPiles(move) && now.size(Moves.to(move)) == 0)
                .filter(move ->
                        justDealt || !Arrays.equals(before.cards(Moves.from(move)), now.cards(Moves.from(move))))
                .mapToObj(move -> SafeMoves.of(rules).whyNot(now, move))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
