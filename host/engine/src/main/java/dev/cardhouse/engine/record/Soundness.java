package dev.cardhouse.engine.record;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.Words;
import dev.cardhouse.engine.rules.Building;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.ForcedMove;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Runs;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks typed piles against what the rules allow. A position need not be one that a deal can reach, since people
 * compose puzzles; it must only be one that the rules can play on from.
 */
final class Soundness {
    private static final int MOST_NAMED = 6;

    private final Rules rules;
    private final List<int[]> piles;
    private final int[] lines;
    private final int sectionLine;

    // Sets of piles, by how cards arrive there.
    private long placedOn;
    private long dealtTo;
    private long refilled;
    private long clearedTo;

    private Soundness(Rules rules, List<int[]> piles, int[] lines, int sectionLine) {
        this.rules = rules;
        this.piles = piles;
        this.lines = lines;
        this.sectionLine = sectionLine;
        for (PileRule pile : rules.piles()) {
            placedOn |= rules.referee().targets(pile.index());
        }
        dealtTo = rules.draw().map(DrawRule::targets).orElse(0L)
                | rules.pairs().map(pairs -> 1L << pairs.target()).orElse(0L);
        for (ForcedMove move : rules.forcedMoves()) {
            refilled |= move.isRefill() ? move.targets() : 0;
            clearedTo |= move.isRefill() ? 0 : move.targets();
        }
    }

    /**
     * @param piles as typed; a stock's cards are turned face down in place
     * @param lines where each pile was given
     */
    static Position check(Rules rules, List<int[]> piles, int[] lines, int sectionLine, int redeals) {
        Soundness soundness = new Soundness(rules, piles, lines, sectionLine);
        soundness.checkPack();
        for (PileRule pile : rules.piles()) {
            soundness.checkRoom(pile);
            soundness.checkFaces(pile);
            if (Bits.has(rules.goal().home(), pile.index())) {
                soundness.checkFoundation(pile);
            }
        }
        return Position.of(piles, redeals);
    }

    private void checkPack() {
        int[] counts = new int[Cards.FACES];
        piles.forEach(pile -> {
            for (int card : pile) {
                counts[Cards.face(card)]++;
            }
        });
        List<String> extra = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        int line = sectionLine;
        for (int card = 0; card < Cards.FACES; card++) {
            int copies = rules.pack().copies(card);
            if (counts[card] < copies) {
                missing.add(Cards.code(card) + (copies - counts[card] > 1 ? " x" + (copies - counts[card]) : ""));
            } else if (counts[card] > copies) {
                List<PileRule> holders = holders(card);
                if (extra.isEmpty()) {
                    line = holders.stream()
                            .mapToInt(pile -> lines[pile.index()])
                            .max()
                            .orElse(line);
                }
                extra.add(surplus(card, counts[card], copies, holders));
            }
        }
        List<String> causes = new ArrayList<>(extra.subList(0, Math.min(extra.size(), 2)));
        if (missing.size() > MOST_NAMED) {
            causes.add(String.join(", ", missing.subList(0, MOST_NAMED)) + " and " + (missing.size() - MOST_NAMED)
                    + " more are missing");
        } else if (!missing.isEmpty()) {
            causes.add(Words.list(missing, "and") + (missing.size() == 1 ? " is missing" : " are missing"));
        }
        if (!causes.isEmpty()) {
            throw RecordException.againstRules(line, String.join("; ", causes));
        }
    }

    private List<PileRule> holders(int face) {
        List<PileRule> holders = new ArrayList<>();
        for (PileRule pile : rules.piles()) {
            for (int card : piles.get(pile.index())) {
                if (Cards.face(card) == face && !holders.contains(pile)) {
                    holders.add(pile);
                }
            }
        }
        return holders;
    }

    private static String surplus(int card, int count, int copies, List<PileRule> holders) {
        String where = Words.list(holders.stream().map(PileRule::name).toList(), "and");
        if (copies == 0) {
            return Cards.code(card) + " (in " + where + ") is not among this game's cards";
        } else if (count == 2) {
            return Cards.code(card) + " is doubled (in " + where + ")";
        }
        return Cards.code(card) + " is there " + count + " times (in " + where + ") but the game has " + copies;
    }

    private void checkRoom(PileRule pile) {
        int room = room(pile);
        int size = piles.get(pile.index()).length;
        if (size > room) {
            throw refusal(pile, "has " + Words.count(size, "card") + " but holds at most " + room);
        }
    }

    private int room(PileRule pile) {
        if (Bits.has(dealtTo | clearedTo, pile.index()) || isRedealtTo(pile)) {
            return Group.UNLIMITED;
        } else if (Bits.has(placedOn, pile.index())) {
            return Math.max(pile.group().capacity(), pile.dealt());
        }
        // A refill comes only to an empty pile, and a pile that is dealt one card and gets no more is a place for one.
        boolean single = Bits.has(refilled, pile.index()) || (pile.dealt() == 1 && !isStock(pile));
        return single ? Math.max(1, pile.dealt()) : Group.UNLIMITED;
    }

    private void checkFaces(PileRule pile) {
        int[] cards = piles.get(pile.index());
        boolean mayHide = isRedealtTo(pile)
                || Bits.stream(pile.group().piles())
                        .anyMatch(other -> rules.pile(other).dealtDown() > 0);
        for (int i = 0; i < cards.length; i++) {
            if (isStock(pile)) {
                cards[i] |= Cards.DOWN;
            } else if (Cards.isDown(cards[i]) && !mayHide) {
                throw refusal(pile, "never holds a face-down card, but has " + Cards.code(cards[i]));
            } else if (Cards.isDown(cards[i]) && i > 0 && !Cards.isDown(cards[i - 1])) {
                throw refusal(
                        pile,
                        "has " + Cards.code(cards[i]) + " face down on " + Cards.code(cards[i - 1])
                                + ", which is face up; a pile runs from bottom to top");
            } else if (Cards.isDown(cards[i]) && i == cards.length - 1 && staysDown(pile)) {
                throw refusal(pile, "has " + Cards.code(cards[i]) + " face down on top, where nothing would turn it");
            }
        }
    }

    /** Whether every card that the pile ever holds lies face down. */
    private boolean isStock(PileRule pile) {
        long seen = rules.referee().sources() | placedOn | dealtTo | refilled | clearedTo;
        return !Bits.has(seen, pile.index()) && pile.dealtUp() == 0 && (pile.dealtDown() > 0 || isRedealtTo(pile));
    }

    private boolean staysDown(PileRule pile) {
        return Bits.has(rules.referee().sources() & ~rules.turnsUp(), pile.index()) && !isRedealtTo(pile);
    }

    private boolean isRedealtTo(PileRule pile) {
        return rules.draw()
                .filter(draw -> draw.stock() == pile.index() && draw.redeals() > 0)
                .isPresent();
    }

    private void checkFoundation(PileRule pile) {
        int index = pile.index();
        if (piles.get(index).length == 0 || Bits.has(dealtTo | refilled, index)) {
            return;
        }
        if (!Bits.has(clearedTo, index)) {
            checkBuilt(pile);
        } else if (!Bits.has(placedOn | rules.referee().sources(), index) && pile.dealt() == 0) {
            checkCleared(pile);
        }
    }

    private void checkBuilt(PileRule pile) {
        int[] cards = piles.get(pile.index());
        Building building = pile.group().building();
        if (pile.dealt() == 0 && !Bits.has(building.starts() & sameRank(pile), Cards.face(cards[0]))) {
            throw refusal(pile, "starts with " + building.startWords() + ", not " + Cards.code(cards[0]));
        }
        // A group arrives as it lay, so only its first card had to fit.
        for (int i = Math.max(1, pile.dealt()); i < cards.length && pile.group().runs() == null; i++) {
            if (!building.onto().allows(cards[i - 1], Cards.face(cards[i]))) {
                String rule = building.words().isEmpty() ? "takes no second card" : building.words();
                throw refusal(
                        pile, rule + ", so " + Cards.code(cards[i]) + " cannot lie on " + Cards.code(cards[i - 1]));
            }
        }
    }

    private long sameRank(PileRule pile) {
        if (!pile.group().building().startsSameRank()) {
            return Cards.ALL;
        }
        int first = Bits.stream(pile.group().piles())
                .filter(other -> piles.get(other).length > 0)
                .findFirst()
                .orElseThrow();
        return Cards.ofRank(Cards.rank(piles.get(first)[0]));
    }

    private void checkCleared(PileRule pile) {
        int[] cards = piles.get(pile.index());
        String wanted = "";
        for (ForcedMove move : rules.forcedMoves()) {
            Runs run = move.run();
            if (run != null && Bits.has(move.targets(), pile.index())) {
                boolean whole = cards.length == move.length();
                for (int i = 1; whole && i < cards.length; i++) {
                    whole = run.links().allows(cards[i - 1], Cards.face(cards[i]));
                }
                if (whole) {
                    return;
                }
                wanted = move.length() + " cards that " + run.words();
            }
        }
        throw refusal(pile, "takes only a whole run: " + wanted);
    }

    private RecordException refusal(PileRule pile, String cause) {
        return RecordException.againstRules(lines[pile.index()], pile.name() + " " + cause);
    }
}
