package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.require;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Pile;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suits;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.describe.Words;
import dev.cardhouse.engine.rules.CardRelation;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PileRule;
import dev.cardhouse.engine.rules.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A group of piles, while its game is being described. */
final class GroupDraft implements Piles {
    final String name;
    final List<PileDraft> piles;
    final BuildingDraft building = new BuildingDraft();
    boolean takesRest;

    private double x = Double.NaN;
    private double y = Double.NaN;
    private double across = 1;
    private double down = 1;
    private int perRow = Integer.MAX_VALUE;
    private Fan fan = Fan.SQUARED;
    private double room = 3;
    private int shown = Group.UNLIMITED;
    private int capacity = Group.UNLIMITED;
    private int keeps;
    private long sources;
    private @Nullable Long gapSources;

    GroupDraft(String name, List<PileDraft> piles) {
        this.name = name;
        this.piles = piles;
    }

    static GroupDraft of(Piles piles) {
        require(
                piles instanceof GroupDraft,
                "A rule names piles that this table did not make. Use table.pile() or table.piles().");
        return (GroupDraft) piles;
    }

    /** The set of all the piles in these groups. */
    static long set(Piles... groups) {
        long set = 0;
        for (Piles group : groups) {
            for (PileDraft pile : of(group).piles) {
                set |= 1L << pile.index;
            }
        }
        return set;
    }

    @Override
    public Piles at(double x, double y) {
        this.x = x;
        this.y = y;
        return this;
    }

    @Override
    public Piles spacing(double across, double down) {
        this.across = across;
        this.down = down;
        return this;
    }

    @Override
    public Piles inRowsOf(int piles) {
        perRow = counted("inRowsOf", piles, 1);
        return this;
    }

    @Override
    public Piles places(double... points) {
        require(
                points.length == 2 * piles.size(),
                "places() of " + name + " needs " + 2 * piles.size() + " numbers: an x and a y for each pile.");
        for (int i = 0; i < piles.size(); i++) {
            piles.get(i).at(points[2 * i], points[2 * i + 1]);
        }
        return this;
    }

    @Override
    public Piles fan(Fan fan) {
        this.fan = Objects.requireNonNull(fan, "fan");
        return this;
    }

    @Override
    public Piles room(double length) {
        require(length >= 1 && PileDraft.onTable(length), "room() of " + name + " must be from 1 to 40 card units.");
        room = length;
        return this;
    }

    @Override
    public Piles showsTop(int cards) {
        shown = counted("showsTop", cards, 1);
        return this;
    }

    @Override
    public Piles dealDown(int... counts) {
        for (int i = 0; i < piles.size(); i++) {
            piles.get(i).down = share("dealDown", counts, i);
        }
        return this;
    }

    @Override
    public Piles dealUp(int... counts) {
        for (int i = 0; i < piles.size(); i++) {
            piles.get(i).up = share("dealUp", counts, i);
        }
        return this;
    }

    @Override
    public Piles dealFixed(Card... cards) {
        require(
                cards.length == piles.size(),
                "dealFixed() of " + name + " needs one card for each of its " + piles.size() + " piles.");
        for (int i = 0; i < cards.length; i++) {
            piles.get(i).fixed = OptionalInt.of(Cards.of(cards[i]));
        }
        return this;
    }

    @Override
    public Piles dealRest() {
        require(piles.size() == 1, "dealRest() needs a single pile, but " + name + " has " + piles.size() + ".");
        takesRest = true;
        return this;
    }

    @Override
    public Piles startsWith(Rank rank) {
        building.start(Cards.ofRank(rank.value()), Words.aRank(rank.value()));
        return this;
    }

    @Override
    public Piles startsWith(String cards, Predicate<Card> test) {
        building.start(Cards.passing(test), TableDraft.wording(cards));
        return this;
    }

    @Override
    public Piles startsWithAny() {
        building.start(Cards.ALL, "any card");
        return this;
    }

    @Override
    public Piles startsWithSameRank() {
        building.start(Cards.ALL, "the rank that the first " + name + " began with");
        building.startsSameRank = true;
        return this;
    }

    @Override
    public Piles builds(Order order, Suits suits) {
        building.build(new BuildingDraft.Sequence(order, suits));
        return this;
    }

    @Override
    public Piles builds(String rule, BiPredicate<Card, Card> fits) {
        building.build(CardRelation.of(fits), "builds " + TableDraft.wording(rule));
        return this;
    }

    @Override
    public Piles wraps() {
        building.wraps = true;
        return this;
    }

    @Override
    public Piles acceptsAny() {
        building.build(CardRelation.ANY, "takes any card");
        return startsWithAny();
    }

    @Override
    public Piles accepts(String cards, Predicate<Card> test) {
        long set = Cards.passing(test);
        building.start(set, TableDraft.wording(cards));
        building.build(CardRelation.always(set), "takes only " + cards);
        return this;
    }

    @Override
    public Piles capacity(int cards) {
        capacity = counted("capacity", cards, 1);
        return this;
    }

    @Override
    public Piles keepsAtLeast(int cards) {
        keeps = counted("keepsAtLeast", cards, 0);
        return this;
    }

    @Override
    public Piles takesFrom(Piles... sources) {
        this.sources |= set(sources);
        return this;
    }

    @Override
    public Piles gapsTakeFrom(Piles... sources) {
        gapSources = set(sources) | (gapSources == null ? 0 : gapSources);
        return this;
    }

    @Override
    public Piles movesRuns() {
        building.lifting = BuildingDraft.Lifting.RUNS;
        return this;
    }

    @Override
    public Piles movesRuns(Order order, Suits suits) {
        building.runSequence = new BuildingDraft.Sequence(order, suits);
        return movesRuns();
    }

    @Override
    public Piles movesAnyGroup() {
        building.lifting = BuildingDraft.Lifting.ANY_GROUP;
        return this;
    }

    @Override
    public Pile get(int number) {
        require(
                number >= 1 && number <= piles.size(),
                name + " has no pile " + number + ". They count from 1 to " + piles.size() + ".");
        return piles.get(number - 1);
    }

    @Override
    public List<Pile> all() {
        return List.copyOf(piles);
    }

    @Override
    public boolean contains(Pile pile) {
        return piles.contains(pile);
    }

    List<PileRule> compile() {
        require(
                !building.wraps || building.hasOrder(),
                "wraps() does nothing for " + name
                        + ", which follows no Order. Remove it, or use builds(order, suits).");
        long gaps = gapSources == null ? sources : gapSources;
        Group group =
                new Group(name, set(this), building.building(), building.runs(name), capacity, keeps, sources, gaps);
        List<PileRule> compiled = new ArrayList<>();
        for (int i = 0; i < piles.size(); i++) {
            PileDraft pile = piles.get(i);
            if (!pile.isPlaced()) {
                require(!Double.isNaN(x), pile + " has no place on the table. Add at(x, y).");
                int row = i / perRow;
                pile.at(x + across * (i % perRow), y + down * row);
            }
            Place place = new Place(pile.x, pile.y, fan, room, shown);
            compiled.add(pile.compile(group, place));
        }
        return compiled;
    }

    private int share(String word, int[] counts, int pile) {
        require(
                counts.length == 1 || counts.length == piles.size(),
                word + "() of " + name + " has " + counts.length + " counts. Give one, or one for each of its "
                        + piles.size() + " piles.");
        return counted(word, counts[counts.length == 1 ? 0 : pile], 0);
    }

    private int counted(String word, int count, int least) {
        require(
                count >= least && count <= Moves.MOST_CARDS,
                word + "(" + count + ") of " + name + " must be from " + least + " to " + Moves.MOST_CARDS + ".");
        return count;
    }
}
