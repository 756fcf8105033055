package dev.cardhouse.engine.advice;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.mechanics.DrawRule;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.analysis.GameAnalysis;
import dev.cardhouse.engine.solve.analysis.Horizon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * All that a player with a perfect memory knows: where each card lies that has been face up, and which cards have not.
 * It holds neither the order of those nor the seed of a shuffle, so whatever works from it cannot peek. Immutable.
 */
public final class Knowledge {
    private final Rules rules;
    private final Position visible;
    private final int[] unseen;
    private final Set<Position> gatheredTo;
    private final int[] pool;
    private final Set<Position> gatheredFrom;
    private final long fetched;

    private Knowledge(Rules rules, Position actual, Memory memory) {
        gatheredTo = memory.gatheredTo;
        this.rules = rules;
        gatheredFrom = memory.gatheredFrom;
        fetched = memory.fetched;
        unseen = new int[actual.pileCount()];
        Arrays.setAll(unseen, pile -> Bits.has(memory.piles, pile) ? 0 : Horizon.faceDownDepth(actual.cards(pile)));
        pool = IntStream.range(0, unseen.length)
                .flatMap(pile -> Arrays.stream(actual.cards(pile), 0, unseen[pile]))
                .filter(Cards::isDown)
                .sorted()
                .toArray();
        int[] blanks = new int[pool.length];
        Arrays.fill(blanks, Cards.DOWN);
        visible = filled(actual, blanks);
    }

    /** From the turns that are made. Those that can be redone may be a solution or a record, which nobody has seen. */
    public static Knowledge of(Play play) {
        Rules rules = play.rules();
        Memory memory = new Memory(rules, play.start());
        if (rules.draw().map(DrawRule::redeals).orElse(0) > 0 || rules.flow().to(Step.Kind.REFILL) != 0) {
            Arrays.stream(play.moves()).forEach(memory::follow);
        }
        return new Knowledge(rules, play.position(), memory);
    }

    /** Watches a game for the cards that a redeal turns face down again, and for those that a refill brings. */
    private static final class Memory {
        private final Rules rules;
        private final Board board;
        private final Set<Position> gatheredTo = new HashSet<>();
        private final Set<Position> gatheredFrom = new HashSet<>();
        // The set of piles whose face-down cards are known.
        private long piles;
        private long fetched;

        Memory(Rules rules, Position start) {
            this.rules = rules;
            board = new Board(start);
        }

        void follow(int move) {
            int mark = board.mark();
            rules.play(board, move);
            board.forEachStepSince(mark, (kind, from, to, count) -> {
                if (kind == Step.Kind.REDEAL) {
                    piles |= 1L << to;
                } else if (kind == Step.Kind.SLIDE && !Bits.has(piles, from)) {
                    piles &= ~(1L << to);
                } else if (kind == Step.Kind.REFILL) {
                    boolean onPurpose = Moves.namesPiles(move)
                            && Moves.from(move) == to
                            && Bits.has(rules.goal().inPlay(), Moves.to(move));
                    fetched = onPurpose ? fetched | 1L << to : fetched & ~(1L << to);
                }
            });
            fetched &= board.occupied();
            if (board.hasGathered()) {
                Position after = board.position();
                board.undoTo(mark);
                noteGathering(board.position());
                gatheredTo.add(after.veiled());
                board.load(after);
            }
        }

        /** The cards can be followed unless they are shuffled, or some were unseen. */
        private void noteGathering(Position before) {
            gatheredFrom.add(before.veiled());
            long gathered = rules.flow().from(Step.Kind.GATHER);
            long dealt = rules.flow().to(Step.Kind.GATHER);
            boolean followed = !rules.shufflesInPlay()
                    && Bits.stream((gathered | dealt) & ~piles)
                            .allMatch(pile -> Horizon.faceDownDepth(before.cards(pile)) == 0);
            piles = followed ? piles | dealt : piles & ~dealt;
        }
    }

    /** The position with one and the same card for each that is unseen, and no seed. */
    public Position visible() {
        return visible;
    }

    /** Whether nothing is left to find out: no card is unseen, and no shuffle is to come. */
    public boolean isComplete() {
        return pool.length == 0 && !shuffleIsToCome();
    }

    private boolean shuffleIsToCome() {
        return rules.shufflesInPlay()
                && visible.redealsUsed() < rules.draw().orElseThrow().redeals();
    }

    /** The set of piles whose bottom card came in by a refill, after a move that emptied the pile and sent nothing home. */
    long fetched() {
        return fetched;
    }

    Horizon horizon(GameAnalysis analysis) {
        return Horizon.of(analysis, unseen, !isComplete());
    }

    /** Whether a line ends by gathering the cards from or into a table that an earlier gathering had. */
    boolean repeatsRedeal(int[] line) {
        if (gatheredFrom.isEmpty()) {
            return false;
        }
        Board board = new Board(visible);
        Arrays.stream(line, 0, line.length - 1).forEach(move -> rules.play(board, move));
        Position before = board.position();
        board.load(before);
        rules.play(board, line[line.length - 1]);
        return board.hasGathered()
                && (gatheredFrom.contains(before.veiled())
                        || gatheredTo.contains(board.position().veiled()));
    }

    /** Random numbers that follow from what is known, and so are the same on any machine. */
    public SplittableRandom random() {
        return new SplittableRandom(visible.hashCode());
    }

    /** One of the positions that the player could be in, each as likely as any other. */
    public Position sample(SplittableRandom random) {
        int[] cards = pool.clone();
        for (int last = cards.length - 1; last > 0; last--) {
            int pick = random.nextInt(last + 1);
            int card = cards[pick];
            cards[pick] = cards[last];
            cards[last] = card;
        }
        return filled(visible, cards).withSeed(rules.shufflesInPlay() ? random.nextLong() : 0);
    }

    /** A sample in which the next unseen cards of two piles have changed places. It is as likely as the one given. */
    Position exchanged(Position sample, int pile, int other) {
        if (unseen[pile] == 0 || unseen[other] == 0) {
            return sample;
        }
        List<int[]> piles =
                IntStream.range(0, unseen.length).mapToObj(sample::cards).toList();
        piles.get(pile)[unseen[pile] - 1] = sample.card(other, unseen[other] - 1);
        piles.get(other)[unseen[other] - 1] = sample.card(pile, unseen[pile] - 1);
        return Position.of(piles, sample.redealsUsed()).withSeed(sample.seed());
    }

    private Position filled(Position position, int[] cards) {
        List<int[]> piles = new ArrayList<>();
        int next = 0;
        for (int pile = 0; pile < unseen.length; pile++) {
            int[] held = position.cards(pile);
            for (int i = 0; i < unseen[pile]; i++) {
                held[i] = Cards.isDown(held[i]) ? cards[next++] : held[i];
            }
            piles.add(held);
        }
        return Position.of(piles, position.redealsUsed());
    }
}
