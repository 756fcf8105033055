package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.require;

import dev.cardhouse.api.Pile;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Place;
import java.util.OptionalInt;

/** One pile, while its game is being described. */
final class PileDraft implements Pile {
    private static final int WIDEST_TABLE = 40;

    final int index;
    private final String name;
    double x = Double.NaN;
    double y = Double.NaN;
    int down;
    int up;
    OptionalInt fixed = OptionalInt.empty();
    private long coveredBy;

    PileDraft(int index, String name) {
        this.index = index;
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pile at(double x, double y) {
        require(
                onTable(x) && onTable(y),
                name + " is placed at " + x + ", " + y + ". Places are in card units, from 0 to " + WIDEST_TABLE + ".");
        this.x = x;
        this.y = y;
        return this;
    }

    @Override
    public Pile coveredBy(Pile... piles) {
        for (Pile pile : piles) {
            require(pile instanceof PileDraft, "coveredBy() takes only piles that this table made.");
            coveredBy |= 1L << ((PileDraft) pile).index;
        }
        return this;
    }

    int dealt() {
        return down + up + (fixed.isPresent() ? 1 : 0);
    }

    PileRule compile(Group group, Place place) {
        require(
                fixed.isEmpty() || down == 0,
                name + " has a face-up card at the bottom from dealFixed(), so deal it no face-down cards.");
        return new PileRule(index, name, group, place, down, dealt() - down, fixed, coveredBy);
    }

    boolean isPlaced() {
        return !Double.isNaN(x);
    }

    static boolean onTable(double units) {
        return units >= 0 && units <= WIDEST_TABLE;
    }

    @Override
    public String toString() {
        return name;
    }
}
