package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.given;
import static dev.cardhouse.engine.compile.DescriptionException.require;

import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Pile;
import dev.cardhouse.engine.piles.Group;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.piles.Place;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pile, while its game is being described. */
final class PileDraft implements Pile {
    private static final int WIDEST_TABLE = 40;

    final int index;
    final Group group;
    final BuildingDraft building = new BuildingDraft();
    private final String name;

    Fan fan = Fan.SQUARED;
    double room = 3;
    int shown = PileKind.UNLIMITED;
    int down;
    int up;
    boolean takesRest;
    OptionalInt fixed = OptionalInt.empty();
    private long coveredBy;

    /** Where it lies as one of several, which a place of its own overrides. */
    @Nullable
    Supplier<double[]> inRow;

    private double @Nullable [] alone;

    PileDraft(int index, String name, Group group) {
        this.index = index;
        this.name = name;
        this.group = group;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pile at(double x, double y) {
        alone = checked(x, y);
        return this;
    }

    void placeAmongOthers(double x, double y) {
        double[] point = checked(x, y);
        inRow = () -> point;
        alone = null;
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

    PileRule compile(PileKind kind) {
        double[] point = alone != null
                ? alone
                : given(inRow, name + " has no place on the table. Add at(x, y).")
                        .get();
        checked(point[0], point[1]);
        require(
                fixed.isEmpty() || down == 0,
                name + " has a face-up card at the bottom from dealFixed(), so deal it no face-down cards.");
        Place place = new Place(point[0], point[1], fan, room, shown);
        return new PileRule(index, name, group, kind, place, down, dealt() - down, fixed, coveredBy);
    }

    private double[] checked(double x, double y) {
        if (!onTable(x) || !onTable(y)) {
            throw new DescriptionException(name + " is placed at " + x + ", " + y
                    + ". Places are in card units, from 0 to " + WIDEST_TABLE + ".");
        }
        return new double[] {x, y};
    }

    static boolean onTable(double units) {
        return units >= 0 && units <= WIDEST_TABLE;
    }

    @Override
    public String toString() {
        return name;
    }
}
