package dev.cardhouse.engine.describe;

import static dev.cardhouse.engine.text.Messages.sentence;
import static dev.cardhouse.engine.text.Messages.text;
import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.mechanics.GatheredRedeal;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.Group;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what lies on the table and what has happened there. It never names a face-down card. */
public final class Narration {
    private static final int MOST_SENTENCES = 6;

    private Narration() {}

    public static String card(int card) {
        return Cards.isDown(card) ? text("narration.faceDownCard") : CardNames.name(card);
    }

    /** "the 7 of Spades", or nothing if the pile is empty or its top card is face down. */
    public static Optional<Phrase> topCard(Position position, int pile) {
        return position.size(pile) == 0 || Cards.isDown(position.top(pile))
                ? Optional.empty()
                : Optional.of(CardNames.the(position.top(pile)));
    }

    /** "Wall 3, 2 cards, 7 of Spades on top". */
    public static String pile(Rules rules, Position position, int pile) {
        Phrase name = rules.pile(pile).label();
        if (position.size(pile) == 0) {
            return sentence("narration.emptyPile", name);
        }
        int top = position.top(pile);
        String key = Cards.isDown(top) ? "narration.hiddenPile" : "narration.pile";
        return sentence(key, name, CardNames.count(position.size(pile)), card(top));
    }

    /** The top cards of a pile, from the lowest up: "2 face down, 8 of Hearts, 7 of Spades." */
    public static String cards(Position position, int pile, int count) {
        List<String> names = IntStream.range(position.size(pile) - count, position.size(pile))
                .map(i -> position.card(pile, i))
                .filter(card -> !Cards.isDown(card))
                .mapToObj(CardNames::name)
                .toList();
        if (names.isEmpty()) {
            return text(count == 0 ? "narration.noCards" : "narration.allFaceDown");
        }
        String shown = String.join(", ", names);
        int hidden = count - names.size();
        return hidden == 0 ? text("narration.cards", shown) : text("narration.cardsOverHidden", hidden, shown);
    }

    /** A legal move, as advice: "Move the 7 of Spades onto the 8 of Spades." */
    public static String advice(Rules rules, Position position, int move) {
        return switch (Moves.kind(move)) {
            case TRANSFER, FROM_BOTTOM -> transferAdvice(rules, position, move);
            case DRAW -> {
                DrawRule draw = rules.draw().orElseThrow();
                if (position.size(draw.stock()) > 0) {
                    yield text("narration.advice.draw", rules.pile(draw.stock()).label());
                } else if (draw.redeal() instanceof GatheredRedeal) {
                    yield text("narration.advice.gather");
                }
                yield text(
                        draw.gaps() == DrawRule.Gaps.CLOSED ? "narration.advice.closeUp" : "narration.advice.redeal");
            }
        };
    }

    private static String transferAdvice(Rules rules, Position position, int move) {
        if (rules.referee().isPair(move)) {
            List<Integer> pair = pairedCards(position, move);
            return text("narration.advice.pair", CardNames.the(pair.get(0)), CardNames.the(pair.get(1)));
        }
        int card = position.card(Moves.from(move), Moves.index(move, position.size(Moves.from(move))));
        Group source = rules.pile(Moves.from(move)).group();
        Phrase target = target(rules, position, Moves.to(move));
        // "From a column" helps to find a card only if it has a twin.
        return source.count() == 1 || rules.pack().copies(card) > 1
                ? text("narration.advice.move", CardNames.the(card), source.one(), target)
                : text("narration.advice.moveCard", CardNames.the(card), target);
    }

    /** The card that a pairing move picks up, and then its partner. */
    public static List<Integer> pairedCards(Position position, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        boolean withSecond = to == from && Moves.kind(move) == Moves.Kind.TRANSFER;
        return List.of(
                position.card(from, Moves.index(move, position.size(from))),
                position.card(to, position.size(to) - (withSecond ? 2 : 1)));
    }

    /** Where a card goes, by what shows there, since the table numbers no pile: "onto the 8 of Spades", "to an empty wall". */
    public static Phrase target(Rules rules, Position position, int pile) {
        return target(rules, position, pile, position.size(pile));
    }

    private static Phrase target(Rules rules, Position position, int pile, int sizeBefore) {
        Group group = rules.pile(pile).group();
        Building.Style style = rules.pile(pile).kind().building().style();
        if (group.count() == 1 || Bits.has(rules.goal().foundations(), pile)) {
            return phrase("narration.target.pile", group.one());
        } else if (sizeBefore == 0) {
            boolean hasNeighbour = style == Building.Style.ALONG_ROWS
                    && Bits.has(group.piles() << 1, pile)
                    && rules.pile(pile - 1).place().y()
                            == rules.pile(pile).place().y();
            return (hasNeighbour ? topCard(position, pile - 1) : Optional.<Phrase>empty())
                    .map(left -> phrase("narration.target.gap", left))
                    .orElse(phrase("narration.target.pile", group.anEmptyOne()));
        }
        int top = position.card(pile, sizeBefore - 1);
        if (Cards.isDown(top)) {
            return phrase("narration.target.pile", group.one());
        }
        return style == Building.Style.BY_RULE
                ? phrase("narration.target.card", CardNames.the(top))
                : phrase("narration.target.pileWithCard", group.one(), CardNames.the(top));
    }

    /** What a turn did, forced moves included, so that a newcomer learns why a card moved by itself. */
    public static String turn(Rules rules, List<Step> steps) {
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Step.Kind next = i + 1 < steps.size() ? steps.get(i + 1).kind() : Step.Kind.PLACE;
            if (step.kind() == Step.Kind.PAIR) {
                sentences.add(text("narration.paired", card(moved(step)), card(moved(steps.get(++i)))));
            } else if (next != step.kind() || (next != Step.Kind.DRAW && next != Step.Kind.SLIDE)) {
                sentences.add(sentenceFor(rules, step));
            }
        }
        if (sentences.size() > MOST_SENTENCES) {
            return text("narration.manySteps", sentences.size(), sentences.get(sentences.size() - 1));
        }
        return String.join(" ", sentences);
    }

    private static String sentenceFor(Rules rules, Step step) {
        Phrase from = rules.pile(step.from()).group().one();
        Phrase to = rules.pile(step.to()).group().one();
        return switch (step.kind()) {
            case PLACE, PAIR -> {
                Phrase target =
                        target(rules, step.after(), step.to(), step.after().size(step.to()) - step.count());
                yield step.count() == 1
                        ? sentence("narration.placed", card(moved(step)), target)
                        : sentence("narration.placedSeveral", card(moved(step)), step.count() - 1, target);
            }
            case DRAW -> {
                long targets = rules.draw().orElseThrow().targets();
                yield Long.bitCount(targets) == 1
                        ? sentence("narration.drew", CardNames.the(moved(step)))
                        : sentence("narration.dealt", rules.wording().allOf(targets));
            }
            case REDEAL -> sentence("narration.turnedOver", from);
            case GATHER -> sentence("narration.gathered");
            case SLIDE -> sentence("narration.closedUp");
            case DISCARD -> sentence("narration.discarded", CardNames.the(moved(step)), to);
            case TURN_UP -> sentence("narration.turnedUp", CardNames.the(moved(step)));
            case REFILL -> sentence("narration.refilled", to, CardNames.the(moved(step)), from);
            case CLEAR -> sentence("narration.cleared", from, to);
        };
    }

    private static int moved(Step step) {
        return step.after().card(step.to(), step.after().size(step.to()) - step.count());
    }
}
