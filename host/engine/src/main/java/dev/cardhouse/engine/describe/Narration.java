package dev.cardhouse.engine.describe;

import static dev.cardhouse.engine.describe.Words.capitalised;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** Says what lies on the table and what has happened there. It never names a face-down card. */
public final class Narration {
    private static final int MOST_SENTENCES = 6;

    private Narration() {}

    public static String card(int card) {
        return Cards.isDown(card) ? "Face-down card" : Cards.name(card);
    }

    /** "Wall 3, 2 cards, 7 of Spades on top". */
    public static String pile(Rules rules, Position position, int pile) {
        String name = capitalised(rules.pile(pile).label());
        if (position.size(pile) == 0) {
            return name + ", empty";
        }
        int top = position.top(pile);
        return name + ", " + Words.count(position.size(pile), "card") + ", "
                + (Cards.isDown(top) ? "face down" : Cards.name(top) + " on top");
    }

    /** The top cards of a pile, from the lowest up: "2 face down, 8 of Hearts, 7 of Spades." */
    public static String cards(Position position, int pile, int count) {
        List<String> names = new ArrayList<>();
        int hidden = 0;
        for (int i = position.size(pile) - count; i < position.size(pile); i++) {
            if (Cards.isDown(position.card(pile, i))) {
                hidden++;
            } else {
                names.add(Cards.name(position.card(pile, i)));
            }
        }
        if (hidden > 0) {
            names.add(0, names.isEmpty() ? "Face down" : hidden + " face down");
        }
        return names.isEmpty() ? "Empty." : String.join(", ", names) + ".";
    }

    /** A legal move, as advice: "Move the 7 of Spades from wall 3 to discard 1." */
    public static String advice(Rules rules, Position position, int move) {
        if (move == Moves.DRAW) {
            int stock = rules.draw().orElseThrow().stock();
            return position.size(stock) == 0
                    ? "Turn the cards over for another pass."
                    : "Draw from " + rules.pile(stock).label() + ".";
        }
        int from = Moves.from(move);
        String card = Cards.name(position.card(from, position.size(from) - Moves.count(move)));
        // Where every card is a pile of its own, the card says it all.
        String source = position.size(from) == 1 && rules.pairs().isPresent()
                ? ""
                : " from " + rules.pile(from).label();
        return rules.referee().isPair(move)
                ? "Pair the " + card + " with the " + Cards.name(position.top(Moves.to(move))) + "."
                : "Move the " + card + source + " to "
                        + rules.pile(Moves.to(move)).label() + ".";
    }

    /** What a turn did, forced moves included, so that a newcomer learns why a card moved by itself. */
    public static String turn(Rules rules, List<Step> steps) {
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Step.Kind next = i + 1 < steps.size() ? steps.get(i + 1).kind() : Step.Kind.PLACE;
            if (step.kind() == Step.Kind.PAIR) {
                Step second = steps.get(++i);
                sentences.add(moved(step) + " and " + moved(second) + " removed.");
            } else if (step.kind() != Step.Kind.DRAW || next != Step.Kind.DRAW) {
                sentences.add(capitalised(sentence(rules, step)));
            }
        }
        if (sentences.size() > MOST_SENTENCES) {
            return sentences.size() + " steps, ending with: " + sentences.get(sentences.size() - 1);
        }
        return String.join(" ", sentences);
    }

    private static String sentence(Rules rules, Step step) {
        String from = rules.pile(step.from()).label();
        String to = rules.pile(step.to()).label();
        return switch (step.kind()) {
            case PLACE, PAIR ->
                moved(step) + (step.count() > 1 ? " and " + (step.count() - 1) + " more" : "") + " to " + to + ".";
            case DRAW -> {
                long targets = rules.draw().orElseThrow().targets();
                yield targets == 1L << Bits.first(targets)
                        ? "drew the " + moved(step) + "."
                        : "dealt to " + Words.allOf(rules, targets) + ".";
            }
            case REDEAL -> "turned " + from + " over.";
            case TURN_UP -> "turned up the " + moved(step) + ".";
            case REFILL -> to + " took the " + moved(step) + " from " + from + ".";
            case CLEAR -> "the full run in " + from + " went to " + to + ".";
        };
    }

    private static String moved(Step step) {
        return card(step.after().card(step.to(), step.after().size(step.to()) - step.count()));
    }
}
