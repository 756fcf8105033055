package dev.cardhouse.engine.teaching;

import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.teaching.LineTrace.Event;
import dev.cardhouse.engine.text.Phrase;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Says why the first move of a line is worth making, from what the line goes on to do. It credits the move only with
 * what that move does or makes way for, and never names a face-down card.
 */
public final class HintReason {
    /** A move of a line, with the table that it is made on as far as the player can know that. */
    public record Foreseen(Position before, int move) {}

    private final Rules rules;
    private final Position position;
    private final LineTrace trace;
    private final int first;

    private HintReason(Rules rules, Position position, int[] line) {
        this.rules = rules;
        this.position = position.veiled();
        trace = new LineTrace(rules, position, line);
        first = line[0];
    }

    /** One sentence, for a line whose first move is legal. */
    public static String of(Rules rules, Position position, int[] line) {
        return new HintReason(rules, position, line).reason().capitalised();
    }

    /** The line up to its first move that turns up a card, after which nothing can be promised. */
    public static List<Foreseen> foreseen(Rules rules, Position position, int[] line) {
        List<Position> before = new LineTrace(rules, position, line).before();
        return IntStream.range(0, before.size())
                .mapToObj(i -> new Foreseen(before.get(i), line[i]))
                .toList();
    }

    private Phrase reason() {
        if (trace.wins() && trace.before().size() == 1) {
            return phrase("hint.wins");
        } else if (!Moves.namesPiles(first)) {
            return ofDraw();
        }
        return atOnce().or(this::makesWay).or(this::inItself).or(this::leadsTo).orElseGet(this::tidies);
    }

    private Phrase ofDraw() {
        boolean only = rules.legalMoves(position).length == 1;
        if (trace.events().isEmpty()) {
            return phrase(only ? "hint.redeal.only" : "hint.redeal");
        }
        return phrase(only ? "hint.draw.only" : "hint.draw");
    }

    /** What the move forces. */
    private Optional<Phrase> atOnce() {
        if (forced(event -> event.step().kind() == Step.Kind.CLEAR).isPresent()) {
            return Optional.of(phrase("hint.completes"));
        }
        Optional<Event> turned = forced(Event::turnsUp);
        Optional<Event> fill = forced(event -> event.step().kind() == Step.Kind.REFILL && !event.turnsUp());
        if (fill.isPresent()) {
            Step step = fill.get().step();
            String key =
                    isHome(own()) ? "hint.empties.home" : turned.isPresent() ? "hint.empties.turnsUp" : "hint.empties";
            return Optional.of(phrase(key, label(step.to()), the(fill.get()), label(step.from())));
        }
        return turned.map(event -> {
            Phrase pile = label(event.step().from());
            boolean inPlace = event.step().kind() == Step.Kind.TURN_UP;
            if (isHome(own())) {
                return phrase(inPlace ? "hint.turnsUp.in.home" : "hint.turnsUp.from.home", pile);
            } else if (inPlace) {
                return phrase("hint.turnsUp.in", pile);
            } else if (builds()) {
                return phrase("hint.turnsUp.builds", pile, CardNames.the(position.top(Moves.to(first))));
            }
            return phrase(isLastResort() ? "hint.turnsUp.lastResort" : "hint.turnsUp.from", pile, the(own()));
        });
    }

    private Optional<Event> forced(Predicate<Event> which) {
        return trace.events().stream()
                .filter(event -> event.move() == 0 && isForced(event) && which.test(event))
                .findFirst();
    }

    /** Whether the move lays its cards in order on another. */
    private boolean builds() {
        int to = Moves.to(first);
        return own().step().kind() == Step.Kind.PLACE
                && position.size(to) > 0
                && rules.pile(to).kind().building().onto().isOrdered();
    }

    /** The best of the later events that this move is needed for. */
    private Optional<Phrase> makesWay() {
        if (own().pulled()) {
            // A card from the bottom uncovers nothing.
            return Optional.empty();
        }
        List<Event> later =
                trace.events().stream().filter(event -> event.move() > 0).toList();
        List<Event> freed = later.stream().filter(this::isFreed).toList();
        return freed.stream()
                .filter(event -> !event.turnsUp() && isHome(event))
                .findFirst()
                .map(event -> phrase(isNext(event) ? "hint.frees.home" : "hint.digs.home", the(event)))
                .or(() -> later.stream()
                        .filter(event -> event.step().kind() == Step.Kind.REFILL
                                && isSource(event.step().to()))
                        .findFirst()
                        .map(event -> event.turnsUp()
                                ? phrase(
                                        "hint.startsToEmpty.hidden",
                                        label(event.step().to()),
                                        label(event.step().from()))
                                : phrase(
                                        "hint.startsToEmpty", label(event.step().to()), the(event))))
                .or(() -> freed.stream()
                        .filter(Event::turnsUp)
                        .findFirst()
                        .map(event ->
                                phrase("hint.digs.hidden", label(event.origin().pile()))))
                .or(() -> later.stream()
                        .filter(this::landsOnIt)
                        .findFirst()
                        .map(event -> phrase(isHome(event) ? "hint.follows" : "hint.place", the(event))))
                .or(() -> later.stream()
                        .filter(this::takesItsPlace)
                        .findFirst()
                        .map(event -> phrase(
                                event.onto().index() < 0 ? "hint.room.gap" : "hint.room",
                                label(event.step().to()),
                                the(event))))
                .or(() -> freed.stream()
                        .findFirst()
                        .map(event -> phrase(
                                (isNext(event) ? "hint.frees" : "hint.digs")
                                        + (event.step().kind() == Step.Kind.PAIR ? ".pair" : ".for"),
                                the(event),
                                label(event.step().to()))));
    }

    /** A move that brings the goal nearer needs no other reason. */
    private Optional<Phrase> inItself() {
        if (own().step().kind() == Step.Kind.PAIR) {
            return Optional.of(phrase("hint.pairs"));
        } else if (isHome(own())) {
            return Optional.of(phrase("hint.home"));
        }
        long inPlay = rules.goal().inPlay();
        return Bits.has(inPlay, Moves.from(first)) && !Bits.has(inPlay, Moves.to(first))
                ? Optional.of(phrase("hint.clears", label(Moves.from(first))))
                : Optional.empty();
    }

    /** Where the line gets to, with no claim that this move is what allows it. */
    private Optional<Phrase> leadsTo() {
        return trace.events().stream()
                .filter(event -> event.turnsUp() || isHome(event))
                .findFirst()
                .map(event -> event.turnsUp()
                        ? phrase(
                                "hint.leads.hidden",
                                event.move() + 1,
                                label(event.step().from()))
                        : phrase("hint.leads.home", event.move() + 1, the(event)))
                .or(() -> trace.wins()
                        ? Optional.of(phrase("hint.leads.win", trace.before().size()))
                        : Optional.empty());
    }

    private Phrase tidies() {
        int from = Moves.from(first);
        int to = Moves.to(first);
        int left = position.size(from) - Moves.count(first);
        if (builds()) {
            return phrase("hint.builds", CardNames.the(position.top(to)));
        } else if (left == 0) {
            return phrase("hint.leavesEmpty", label(from));
        }
        int under = position.card(from, own().pulled() ? 1 : left - 1);
        return Cards.isDown(under) ? phrase("hint.uncovers.hidden") : phrase("hint.uncovers", CardNames.the(under));
    }

    /** Whether the card is set aside, with no move but to piles that take any card. */
    private boolean isLastResort() {
        return Arrays.stream(rules.legalMoves(position))
                .filter(move -> Moves.namesPiles(move) && Bits.has(sources(move), Moves.from(first)))
                .allMatch(move -> !rules.referee().isPair(move)
                        && !Bits.has(rules.goal().foundations(), Moves.to(move))
                        && rules.pile(Moves.to(move)).kind().building().style() == Building.Style.ANY_CARD);
    }

    /** Whether the card lay under those of the first move, in their pile or in one that it covers. */
    private boolean isFreed(Event event) {
        int pile = event.origin().pile();
        boolean under = (isSource(pile) && event.origin().index() < left(pile))
                || (rules.pile(pile).coveredBy() & sources(first)) != 0;
        return under && !event.pulled() && event.step().from() == pile;
    }

    /** Whether the first move is all that it takes. */
    private boolean isNext(Event event) {
        int pile = event.origin().pile();
        return event.origin().index() + event.step().count() == left(pile)
                && Bits.stream(rules.pile(pile).coveredBy()).allMatch(cover -> left(cover) == 0);
    }

    private boolean landsOnIt(Event event) {
        int from = Moves.from(first);
        // Between like piles, the card was a place already.
        return event.step().kind() == Step.Kind.PLACE
                && !Bits.has(rules.pile(from).kind().piles(), Moves.to(first))
                && event.step().to() == Moves.to(first)
                && event.onto().equals(new LineTrace.Origin(from, position.size(from) - 1))
                && rules.pile(Moves.to(first)).kind().building().onto().isOrdered();
    }

    private boolean takesItsPlace(Event event) {
        int from = Moves.from(first);
        boolean mayCrowd = rules.pile(from).kind().building().onto().isOrdered()
                || rules.pile(from).kind().capacity() == position.size(from);
        return event.step().kind() == Step.Kind.PLACE
                && mayCrowd
                && event.onto().equals(new LineTrace.Origin(from, left(from) - 1))
                && event.step().to() == from
                && !event.origin().equals(own().origin());
    }

    private long sources(int move) {
        return rules.referee().isPair(move) ? Moves.piles(move) : 1L << Moves.from(move);
    }

    private boolean isSource(int pile) {
        return Bits.has(sources(first), pile);
    }

    /** How many of its cards a pile keeps in the first move. */
    private int left(int pile) {
        int taken = Moves.from(first) == Moves.to(first) ? 2 : Moves.count(first);
        return position.size(pile) - (isSource(pile) ? taken : 0);
    }

    private boolean isHome(Event event) {
        long foundations = rules.goal().foundations();
        return Bits.has(foundations, event.step().to())
                && !Bits.has(foundations, event.step().from());
    }

    private static boolean isForced(Event event) {
        return event.step().kind() != Step.Kind.PLACE && event.step().kind() != Step.Kind.PAIR;
    }

    private Event own() {
        return trace.events().get(0);
    }

    private Phrase label(int pile) {
        return rules.pile(pile).label();
    }

    private static Phrase the(Event event) {
        return CardNames.the(event.card());
    }
}
