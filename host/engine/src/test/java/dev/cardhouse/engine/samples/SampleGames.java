package dev.cardhouse.engine.samples;

import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Positions of made-up games, each with what plain exhaustive search says of it. */
public final class SampleGames {
    /** For a longer run: {@code -Dsolver.games=2000}. */
    private static final int GAMES_IN_A_FAMILY = Integer.getInteger("solver.games", 40);

    private static final int DEALS = 4;

    public static final List<Game> GAMES = games();

    public record Sample(Position position, boolean winnable) {}

    public record Game(SmallGames.Family family, long seed, Rules rules, List<Sample> samples) {
        public String describe(Position position) {
            return family + " " + seed + ": " + position;
        }
    }

    private SampleGames() {}

    private static List<Game> games() {
        List<Game> games = new ArrayList<>();
        for (SmallGames.Family family : SmallGames.Family.values()) {
            for (long seed = 1; seed <= GAMES_IN_A_FAMILY; seed++) {
                Rules rules = SmallGames.of(family, seed);
                games.add(new Game(family, seed, rules, samples(rules, new Random(seed))));
            }
        }
        return games;
    }

    /** Careless moves bring a game to the edge of being lost, where a pruning that is not sound shows. */
    private static List<Sample> samples(Rules rules, Random random) {
        List<Sample> samples = new ArrayList<>();
        for (int deal = 1; deal <= DEALS; deal++) {
            Position position = rules.deal(random.nextInt(1_000_000) + 1L);
            for (int step = 0; step <= 12; step++) {
                int[] moves = rules.legalMoves(position);
                if (step % 4 == 0 || moves.length == 0) {
                    Position reached = position;
                    Exhaustive.wins(rules, reached).ifPresent(wins -> samples.add(new Sample(reached, wins)));
                }
                if (moves.length == 0) {
                    break;
                }
                position = rules.after(position, moves[random.nextInt(moves.length)]);
            }
        }
        return samples;
    }

    /** The same table to look at, with the face-down cards in another order. */
    public static Position reshuffled(Position position, Random random) {
        List<int[]> piles = IntStream.range(0, position.pileCount())
                .mapToObj(position::cards)
                .toList();
        List<Integer> hidden = new ArrayList<>();
        piles.forEach(pile -> IntStream.of(pile).filter(Cards::isDown).forEach(hidden::add));
        Collections.shuffle(hidden, random);
        for (int[] pile : piles) {
            for (int i = 0; i < pile.length; i++) {
                pile[i] = Cards.isDown(pile[i]) ? hidden.remove(hidden.size() - 1) : pile[i];
            }
        }
        return Position.of(piles, position.redealsUsed()).withSeed(position.seed() == 0 ? 0 : random.nextLong());
    }
}
