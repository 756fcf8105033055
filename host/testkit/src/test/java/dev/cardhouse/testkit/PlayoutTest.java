package dev.cardhouse.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.engine.cards.Board;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.RecordReader;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.testkit.fixtures.Canfield;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Breaks the engine in each way that random play is meant to notice. */
class PlayoutTest {
    private static final int STOCK = 9;

    private static String problemWith(BiFunction<CompiledGame, Rules, Engine> engine) {
        List<String> problems = GameKit.problems(new Canfield(), engine);
        assertThat(problems).hasSize(1);
        assertThat(problems.get(0)).startsWith("canfield with draw=3 splits=yes: In deal 1, after ");
        return problems.get(0);
    }

    private static String problemWithStock(UnaryOperator<int[]> damage) {
        return problemWith((game, rules) -> new Engine(game, rules) {
            @Override
            Play play(Play play, int move) {
                Position after = play.then(move).position();
                List<int[]> piles = new ArrayList<>(IntStream.range(0, after.pileCount())
                        .mapToObj(after::cards)
                        .toList());
                piles.set(STOCK, damage.apply(piles.get(STOCK)));
                return Play.ofPosition(rules, Position.of(piles, 0));
            }
        });
    }

    private static String problemWithList(UnaryOperator<IntStream> damage) {
        return problemWith((game, rules) -> new Engine(game, rules) {
            @Override
            int[] legalMoves(Position position) {
                return damage.apply(Arrays.stream(super.legalMoves(position))).toArray();
            }
        });
    }

    @Test
    void aLostCard() {
        assertThat(problemWithStock(cards -> Arrays.copyOf(cards, cards.length - 1)))
                .contains(" is lost.");
    }

    @Test
    void aDoubledCard() {
        assertThat(problemWithStock(cards -> IntStream.concat(Arrays.stream(cards), IntStream.of(Cards.of(1, 3)))
                        .toArray()))
                .contains("the Ace of Spades is doubled.");
    }

    @Test
    void aLegalMoveThatIsNotListed() {
        assertThat(problemWithList(moves -> moves.filter(move -> move != Moves.DRAW)))
                .contains("\"draw\" is allowed but not listed as legal.");
    }

    @Test
    void aRefusedMoveThatIsListed() {
        assertThat(problemWithList(moves -> IntStream.concat(moves, IntStream.of(Moves.of(0, STOCK, 1)))))
                .contains("\"reserve stock\" is refused but listed as legal.");
    }

    @Test
    void aMoveThatIsListedTwice() {
        assertThat(problemWithList(moves -> IntStream.concat(moves, IntStream.of(Moves.DRAW))))
                .contains("holds a move twice");
    }

    @Test
    void aRefusalWithNoWords() {
        assertThat(problemWith((game, rules) -> new Engine(game, rules) {
                    @Override
                    Optional<String> refusal(Position position, int move) {
                        return Optional.of(" ");
                    }
                }))
                .contains("is refused without a reason.");
    }

    @Test
    void anUndoOfTheGameThatDoesNothing() {
        assertThat(problemWith((game, rules) -> new Engine(game, rules) {
                    @Override
                    Play undo(Play play) {
                        return play;
                    }
                }))
                .contains("does not restore the table.");
    }

    @Test
    void anUndoOfTheBoardThatStopsShort() {
        assertThat(problemWith((game, rules) -> new Engine(game, rules) {
                    @Override
                    void undo(Board board, int mark) {
                        board.undoTo(mark + 1);
                    }
                }))
                .contains("does not restore the table.");
    }

    @Test
    void anUndoThatForgetsWhatToRedo() {
        assertThat(problemWith((game, rules) -> new Engine(game, rules) {
                    @Override
                    Play undo(Play play) {
                        return Play.ofPosition(rules, play.undo().position());
                    }
                }))
                .contains("gives another table.");
    }

    @Test
    void aRecordThatDropsAMove() {
        assertThat(problemWith((game, rules) -> new Engine(game, rules) {
                    @Override
                    Play roundTrip(Play play) {
                        return super.roundTrip(play.undo());
                    }
                }))
                .contains("the record reads back as another game.");
    }

    @Test
    void aRecordThatCannotBeRead() {
        assertThat(problemWith((game, rules) -> new Engine(game, rules) {
                    @Override
                    Play roundTrip(Play play) {
                        return RecordReader.readOne("cardhouse: 1\ngame: canfield\ndeal: 1\n", Catalog.EMPTY);
                    }
                }))
                .contains("the record cannot be read back");
    }

    @Test
    void everyCombinationOfOptionsIsPlayedWellPastItsOpening() {
        Set<String> played = new HashSet<>();
        GameKit.problems(new Canfield(), (game, rules) -> new Engine(game, rules) {
            @Override
            Play roundTrip(Play play) {
                if (play.moveCount() > 20) {
                    played.add(rules.optionText());
                }
                return super.roundTrip(play);
            }
        });
        assertThat(played).hasSize(4);
    }
}
