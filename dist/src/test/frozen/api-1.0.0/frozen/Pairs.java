package frozen;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Option;
import dev.cardhouse.api.Pairing;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Table;
import java.util.List;
import org.pf4j.Extension;

/** Pairs, and piles that cover one another. */
@Extension
public final class Pairs implements Game {
    private static final Option<Boolean> SUMS = Option.ofYesNo("sums", "Pairs add up to 13", false);

    @Override
    public GameInfo info() {
        return GameInfo.of("frozen-pairs", "Frozen Pairs");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SUMS);
    }

    @Override
    public void define(Table table, Choices choices) {
        table.decks(1);
        Piles peak = table.pile("peak").dealUp(1);
        Piles tableau = table.piles("tableau", 10).at(2, 0.5).spacing(1, 1.1).inRowsOf(5).dealUp(2);
        Piles stock = table.pile("stock").at(0, 0).dealRest();
        Piles waste = table.pile("waste").at(0, 1.1);
        Piles discard = table.pile("discard").at(8, 0);

        peak.get(1).at(2.5, 0).coveredBy(tableau.all().get(0), tableau.get(2));
        Pairing pairing = choices.get(SUMS)
                ? table.pairsAddingTo(13)
                : table.pairs("have the same rank", (one, other) -> one.rank() == other.rank());
        pairing.among(peak, tableau, waste).to(discard);
        discard.accepts("Kings", card -> card.rank() == Rank.KING).takesFrom(peak, tableau, waste);
        table.draw(1).from(stock).to(waste).redeals(2);
        table.winWhenEmpty(peak, tableau);
    }
}
