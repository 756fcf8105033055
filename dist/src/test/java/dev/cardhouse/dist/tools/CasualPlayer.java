package dev.cardhouse.dist.tools;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.MoveList;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.cards.Step;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Plays any game by rules of thumb, two moves ahead and a little at random. It never undoes, and sees no face-down
 * card. It shares only the rules with the solver and the grading of deals, and so can test them.
 */
public final class CasualPlayer {
    private static final int CARD = 10;
    private static final int FACE_DOWN = 20;
    private static final int IN_RESERVE = 20;
    private static final int ON_A_LOWER_CARD = 6;
    private static final int EACH_LOWER_CARD = 1;
    private static final int OUT_OF_SEQUENCE = 3;
    private static final int PILE_IN_USE = 3;
    private static final int RANK_STEP = 1;
    private static final int PARKED = 3;
    private static final int WHIM = 4;
    /** It gives up after this many moves that leave the table no better than it has been. */
    private static final int PATIENCE = 80;

    private final Rules rules;
    /** The piles that refill several others, which a player is taught to empty early. */
    private final long reserves;

    private final MoveList moves = new MoveList();
    private final MoveList replies = new MoveList();

    public CasualPlayer(Rules rules) {
        this.rules = rules;
        reserves = Bits.stream(rules.flow().hiding())
                .filter(pile -> Long.bitCount(rules.flow().exits(pile, Step.Kind.REFILL)) > 1)
                .mapToLong(pile -> 1L << pile)
                .sum();
    }

    /** Plays a deal until it is won or given up. The same seed gives the same game. */
    public Play play(long deal, long seed) {
        SplittableRandom random = new SplittableRandom(Bits.mix(deal) + seed);
        Play play = Play.ofDeal(rules, deal);
        Set<Position> visited = new HashSet<>();
        int tidiest = Integer.MAX_VALUE;
        for (int idle = 0; idle < PATIENCE && !play.isWon(); idle++) {
            visited.add(play.position());
            int move = choose(play.position(), visited, random);
            if (move < 0) {
                break;
            }
            play = play.then(move);
            int mess = mess(new Board(play.position()));
            if (mess < tidiest) {
                tidiest = mess;
                idle = 0;
            }
        }
        return play;
    }

    /** Negative if every move leads back to where it has been. */
    private int choose(Position position, Set<Position> visited, SplittableRandom random) {
        Board board = new Board(position.veiled());
        int hidden = faceDown(board);
        int chosen = -1;
        double least = Double.MAX_VALUE;
        rules.referee().legalMoves(new Board(position), rules.goal().inPlay(), -1L, moves);
        for (int move : moves.toArray()) {
            rules.play(board, move);
            int now = mess(board);
            int next = faceDown(board) == hidden ? now - bestReply(board) : now;
            double score = next + now / 4.0 + WHIM * random.nextDouble();
            board.undoTo(0);
            if (score < least && !visited.contains(rules.after(position, move))) {
                least = score;
                chosen = move;
            }
        }
        return chosen;
    }

    /** The most that one more move would tidy up. */
    private int bestReply(Board board) {
        int[] before = new int[board.pileCount()];
        Arrays.setAll(before, pile -> mess(board, pile));
        int cardsLeft = rules.goal().cardsLeft(board);
        int most = 0;
        int mark = board.mark();
        rules.referee().legalMoves(board, rules.goal().inPlay(), -1L, replies);
        for (int i = 0; i < replies.size(); i++) {
            rules.play(board, replies.get(i));
            int gain = CARD * (cardsLeft - rules.goal().cardsLeft(board)) - 1;
            for (long left = board.touchedSince(mark); left != 0; left &= left - 1) {
                gain += before[Bits.first(left)] - mess(board, Bits.first(left));
            }
            most = Math.max(most, gain);
            board.undoTo(mark);
        }
        return most;
    }

    private int mess(Board board) {
        int mess = CARD * rules.goal().cardsLeft(board);
        for (int pile = 0; pile < board.pileCount(); pile++) {
            mess += mess(board, pile);
        }
        return mess;
    }

    private int mess(Board board, int pile) {
        if (board.size(pile) == 0 || !Bits.has(rules.goal().inPlay(), pile)) {
            return 0;
        }
        Building building = rules.pile(pile).kind().building();
        if (building.style() == Building.Style.NOTHING && !Bits.has(rules.flow().turningUp(), pile)) {
            return board.size(pile) * (FACE_DOWN + (Bits.has(reserves, pile) ? IN_RESERVE : 0));
        }
        boolean builds = building.style() == Building.Style.BY_RULE;
        int mess = PILE_IN_USE + (builds ? 0 : PARKED * board.size(pile));
        int ranksBelow = 0;
        for (int i = 0; i < board.size(pile); i++) {
            int card = board.card(pile, i);
            if (Cards.isDown(card)) {
                mess += FACE_DOWN;
                continue;
            }
            int rank = Cards.rank(card);
            int under = ranksBelow == 0 ? card : board.card(pile, i - 1);
            if (ranksBelow == 0 || !builds || !building.onto().allows(under, card)) {
                int lower = Integer.bitCount(ranksBelow & ((1 << rank) - 1));
                mess += OUT_OF_SEQUENCE + (lower > 0 ? ON_A_LOWER_CARD : 0) + EACH_LOWER_CARD * lower;
                mess += RANK_STEP * Math.abs(Cards.rank(under) - rank);
            }
            ranksBelow |= 1 << rank;
        }
        return mess;
    }

    private static int faceDown(Board board) {
        int count = 0;
        for (int pile = 0; pile < board.pileCount(); pile++) {
            for (int i = 0; i < board.size(pile) && Cards.isDown(board.card(pile, i)); i++) {
                count++;
            }
        }
        return count;
    }
}
