package dev.cardhouse.app.window.table;

import dev.cardhouse.app.window.geometry.CardLocation;
import dev.cardhouse.app.window.geometry.TableGeometry;
import dev.cardhouse.app.window.input.Focus;
import dev.cardhouse.app.window.input.MouseInput;
import dev.cardhouse.app.window.input.Selection;
import dev.cardhouse.app.window.paint.Mark;
import dev.cardhouse.app.window.session.Hinter;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.play.Gestures;
import dev.cardhouse.engine.rules.Rules;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Works out what to mark on the table, from what the player holds, aims at and has been hinted. */
record Highlights(Selection selection, MouseInput mouse, Focus focus, Hinter hinter) {
    // More arrows than this are a tangle.
    private static final int MOST_ARROWS = 5;

    List<Mark> on(TableGeometry table, Session session, Pointing pointing) {
        Position position = session.position();
        List<Mark> marks = new ArrayList<>();
        for (int pile : Bits.members(pointing.piles())) {
            if (table.shows(position, pile)) {
                marks.add(new Mark(Mark.Kind.SPOTLIGHT, table.bounds(position, pile, position.size(pile))));
            }
        }
        selection.held().ifPresent(grip -> {
            for (int target : Bits.members(grip.targets())) {
                Mark.Kind kind = mouse.aimed().orElse(-1) == target ? Mark.Kind.AIMED : Mark.Kind.TARGET;
                marks.add(new Mark(kind, landing(table, session, grip, target)));
            }
            if (!mouse.isDragging()) {
                marks.add(new Mark(Mark.Kind.SELECTED, taken(table, session, grip.pile(), grip.count())));
            }
        });
        if (selection.held().isEmpty()) {
            OptionalInt shown = hinter.shown().isPresent() ? hinter.shown() : pointing.move();
            shown.ifPresent(move -> marks.addAll(ends(table, position, move, Mark.Kind.HINT_FROM, Mark.Kind.HINT_TO)));
            if (hinter.shown().isEmpty()) {
                pointing.lost()
                        .ifPresent(move ->
                                marks.addAll(ends(table, position, move, Mark.Kind.LOST_FROM, Mark.Kind.LOST_TO)));
            }
            if (hinter.showsLine()) {
                hinter.line().stream()
                        .limit(MOST_ARROWS)
                        .skip(1)
                        .takeWhile(later -> Moves.namesPiles(later.move()))
                        .forEach(later -> marks.addAll(
                                ends(table, later.before(), later.move(), Mark.Kind.LATER_FROM, Mark.Kind.LATER_TO)));
            }
        }
        if (focus.isVisible()) {
            marks.add(new Mark(Mark.Kind.FOCUS, taken(table, session, focus.pile(), focus.count())));
        }
        return marks;
    }

    /** The face-up cards that could not move just now, of the piles that the player plays from. */
    static Predicate<CardLocation> unmovable(Session session) {
        Rules rules = session.rules();
        Position position = session.position();
        Gestures gestures = session.gestures();
        long playedFrom = rules.flow().playable() & ~rules.goal().foundations();
        return card -> Bits.has(playedFrom, card.pile())
                && !Cards.isDown(position.card(card.pile(), card.index()))
                && !gestures.canMove(card.pile(), position.size(card.pile()) - card.index());
    }

    private static Rectangle taken(TableGeometry table, Session session, int pile, int count) {
        return session.gestures().isBottom(pile, count)
                ? bottom(table, session.position(), pile)
                : table.bounds(session.position(), pile, count);
    }

    /** The card that held ones would meet, which for a pair may lie under the top. */
    private static Rectangle landing(TableGeometry table, Session session, Selection.Held grip, int pile) {
        Position position = session.position();
        if (session.rules().pairs().isEmpty() || grip.count() > 1) {
            return table.bounds(position, pile, 1);
        }
        int move = session.gestures().moves(grip.pile(), 1, pile)[0];
        return Moves.to(move) == pile ? target(table, position, move) : source(table, position, move);
    }

    private static Rectangle bottom(TableGeometry table, Position position, int pile) {
        return table.cardAt(table.corners(position, pile).get(0));
    }

    private static List<Mark> ends(TableGeometry table, Position position, int move, Mark.Kind from, Mark.Kind to) {
        if (move == Moves.DRAW) {
            int stock = table.rules().draw().orElseThrow().stock();
            return List.of(new Mark(from, table.bounds(position, stock, 1)));
        }
        return List.of(new Mark(from, source(table, position, move)), new Mark(to, target(table, position, move)));
    }

    private static Rectangle source(TableGeometry table, Position position, int move) {
        return Moves.kind(move) == Moves.Kind.FROM_BOTTOM
                ? bottom(table, position, Moves.from(move))
                : table.bounds(position, Moves.from(move), Moves.count(move));
    }

    /** A top card that pairs within its own pile does so with the one beneath. */
    private static Rectangle target(TableGeometry table, Position position, int move) {
        int to = Moves.to(move);
        return to == Moves.from(move) && Moves.kind(move) == Moves.Kind.TRANSFER
                ? table.cardAt(table.corners(position, to).get(position.size(to) - 2))
                : table.bounds(position, to, 1);
    }
}
