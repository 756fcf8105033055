package dev.cardhouse.testkit;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns the few piles that a test names into a whole position. */
final class Arrangement {
    private static final String RANKS = "A23456789TJQK";
    private static final String SUITS = "CDHS";
    private static final Pattern CARDS =
            Pattern.compile("(<?)([" + RANKS + "])([" + SUITS + "])(?:\\.\\.([" + RANKS + "])\\3)?(>?)");

    private Arrangement() {}

    /** Reads cards as records spell them, and runs such as {@code AS..5S}. */
    static int[] parse(String text) {
        IntStream.Builder cards = IntStream.builder();
        Pattern.compile("\\s+")
                .splitAsStream(text.strip())
                .filter(word -> !word.isEmpty())
                .forEach(word -> {
                    Matcher match = CARDS.matcher(word.toUpperCase(Locale.ROOT));
                    if (!match.matches()
                            || match.group(1).length() != match.group(5).length()) {
                        throw new IllegalArgumentException("\"" + word
                                + "\" is not a card such as TH, a face-down <TH>, or a run such as AH..5H.");
                    }
                    int first = RANKS.indexOf(match.group(2)) + 1;
                    int last = match.group(4) == null ? first : RANKS.indexOf(match.group(4)) + 1;
                    int down = match.group(1).isEmpty() ? 0 : Cards.DOWN;
                    for (int i = 0; i <= Math.abs(last - first); i++) {
                        cards.add(Cards.of(first + i * Integer.signum(last - first), SUITS.indexOf(match.group(3)))
                                | down);
                    }
                });
        return cards.build().toArray();
    }

    static String spell(int[] cards) {
        return String.join(" ", Arrays.stream(cards).mapToObj(Cards::code).toList());
    }

    static PileRule pile(Rules rules, String name) {
        return rules.pile(name)
                .orElseThrow(() -> new IllegalArgumentException(rules + " has no pile \"" + name + "\". It has "
                        + String.join(
                                ", ", rules.piles().stream().map(PileRule::name).toList()) + "."));
    }

    /** The named piles, and either nothing else or the other cards in the shape of a deal. */
    static Position position(Rules rules, Map<String, int[]> named, boolean withOthers) {
        int[][] piles = new int[rules.piles().size()][0];
        named.forEach((name, cards) -> piles[pile(rules, name).index()] = cards);
        Deque<Integer> spare = spare(rules, piles);
        if (withOthers) {
            List<PileRule> unnamed = rules.piles().stream()
                    .filter(pile -> !named.containsKey(pile.name()) && pile.dealt() > 0)
                    .toList();
            int[] sizes = shares(rules, unnamed, spare.size());
            for (PileRule pile : unnamed) {
                int size = sizes[pile.index()];
                piles[pile.index()] = new int[size];
                for (int i = 0; i < size; i++) {
                    boolean down = pile.dealtDown() > 0 && i < size - pile.dealtUp();
                    piles[pile.index()][i] = spare.pop() | (down ? Cards.DOWN : 0);
                }
            }
        }
        return Position.of(List.of(piles), 0);
    }

    private static Deque<Integer> spare(Rules rules, int[][] piles) {
        List<Integer> spare = new ArrayList<>();
        for (int card : Bits.members(Cards.ALL)) {
            long used = Arrays.stream(piles)
                    .flatMapToInt(Arrays::stream)
                    .filter(each -> Cards.face(each) == card)
                    .count();
            int copies = rules.pack().copies(card);
            if (used > copies) {
                throw new IllegalArgumentException("The piles name " + used + " of the " + CardNames.name(card)
                        + ", but " + rules + " has " + copies + ".");
            }
            for (long copy = used; copy < copies; copy++) {
                spare.add(card);
            }
        }
        // Rank by rank, so that the spare cards form no run that would move or clear by itself.
        spare.sort(Comparator.comparingInt(Cards::rank));
        return new ArrayDeque<>(spare);
    }

    /** As many cards as each pile is dealt; the deepest pile takes what is over, or gives up what is short. */
    private static int[] shares(Rules rules, List<PileRule> unnamed, int cards) {
        int[] sizes = new int[rules.piles().size()];
        unnamed.forEach(pile -> sizes[pile.index()] = pile.dealt());
        Comparator<PileRule> depth = Comparator.comparingInt(pile -> sizes[pile.index()]);
        Comparator<PileRule> roomiest =
                Comparator.comparingInt(pile -> pile.kind().capacity());
        for (int over = cards - Arrays.stream(sizes).sum(); over != 0; over -= Integer.signum(over)) {
            boolean adding = over > 0;
            PileRule deepest = unnamed.stream()
                    .filter(pile -> !adding || sizes[pile.index()] < pile.kind().capacity())
                    .max(adding ? roomiest.thenComparing(depth) : depth)
                    .orElseThrow(() -> new IllegalArgumentException("No pile is left for the cards that are not named."
                            + " Name them too, or leave them out with nothingElse()."));
            sizes[deepest.index()] += Integer.signum(over);
        }
        return sizes;
    }
}
