package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.require;
import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.api.Card;
import dev.cardhouse.api.Fan;
import dev.cardhouse.api.Order;
import dev.cardhouse.api.Pile;
import dev.cardhouse.api.Piles;
import dev.cardhouse.api.Rank;
import dev.cardhouse.api.Suits;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.PileRule;
import dev.cardhouse.engine.text.GameBundle;
import dev.cardhouse.engine.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/** Some piles, while their game is being described. What is said of them is noted on each. */
final class PilesDraft implements Piles {
    final String name;
    final List<PileDraft> piles;
    private final GameBundle bundle;
    private double across = 1;
    private double down = 1;
    private int perRow = Integer.MAX_VALUE;

    PilesDraft(String name, List<PileDraft> piles, GameBundle bundle) {
        this.name = name;
        this.piles = piles;
        this.bundle = bundle;
    }

    static PilesDraft of(Piles piles) {
        require(
                piles instanceof PilesDraft,
                "A rule names piles that this table did not make. Use table.pile() or table.piles().");
        return (PilesDraft) piles;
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
        // Worked out last, as the spacing and the rows may be given later.
        return eachWithIndex((pile, i) -> pile.inRow = () -> {
            int row = i / perRow;
            return new double[] {x + across * (i % perRow), y + down * row};
        });
    }

    @Override
    public Piles spacing(double across, double down) {
        this.across = across;
        this.down = down;
        return this;
    }

    @Override
    public Piles inRowsOf(int piles) {
        perRow = checked("inRowsOf", piles, 1);
        return this;
    }

    @Override
    public Piles places(double... points) {
        require(
                points.length == 2 * piles.size(),
                "places() of " + name + " needs " + 2 * piles.size() + " numbers: an x and a y for each pile.");
        return eachWithIndex((pile, i) -> pile.placeAmongOthers(points[2 * i], points[2 * i + 1]));
    }

    @Override
    public Piles fan(Fan fan) {
        Objects.requireNonNull(fan, "fan");
        return each(pile -> pile.fan = fan);
    }

    @Override
    public Piles room(double length) {
        require(length >= 1 && PileDraft.onTable(length), "room() of " + name + " must be from 1 to 40 card units.");
        return each(pile -> pile.room = length);
    }

    @Override
    public Piles showsTop(int cards) {
        return each(pile -> pile.shown = checked("showsTop", cards, 1));
    }

    @Override
    public Piles dealDown(int... counts) {
        return eachWithIndex((pile, i) -> pile.down = share("dealDown", counts, i));
    }

    @Override
    public Piles dealUp(int... counts) {
        return eachWithIndex((pile, i) -> pile.up = share("dealUp", counts, i));
    }

    @Override
    public Piles dealFixed(Card... cards) {
        require(
                cards.length == piles.size(),
                "dealFixed() of " + name + " needs one card for each of its " + piles.size() + " piles.");
        return eachWithIndex((pile, i) -> pile.fixed = OptionalInt.of(Cards.of(cards[i])));
    }

    @Override
    public Piles dealRest() {
        require(piles.size() == 1, "dealRest() needs a single pile, but " + name + " has " + piles.size() + ".");
        return each(pile -> pile.takesRest = true);
    }

    @Override
    public Piles startsWith(Rank rank) {
        return starts(Cards.ofRank(rank.value()), CardNames.aRank(rank.value()));
    }

    @Override
    public Piles startsWith(String cards, Predicate<Card> test) {
        return starts(Cards.passing(test), TableDraft.wording(bundle, cards));
    }

    @Override
    public Piles startsWithAny() {
        return starts(Cards.ALL, phrase("words.anyCard"));
    }

    @Override
    public Piles startsWithSameRank() {
        return each(pile -> pile.building.start(Cards.ALL, true, phrase("words.sameRankAsFirst", pile.group.label())));
    }

    @Override
    public Piles builds(Order order, Suits suits) {
        return each(pile -> pile.building.build(new Sequence(order, suits)));
    }

    @Override
    public Piles builds(String rule, BiPredicate<Card, Card> fits) {
        return takes(Building.Style.BY_RULE, CardRelation.of(fits), TableDraft.wording(bundle, rule));
    }

    @Override
    public Piles wraps() {
        return each(pile -> pile.building.wraps = true);
    }

    @Override
    public Piles acceptsAny() {
        return takes(Building.Style.ANY_CARD, CardRelation.ANY, phrase("words.anyCard"))
                .startsWithAny();
    }

    @Override
    public Piles accepts(String cards, Predicate<Card> test) {
        long set = Cards.passing(test);
        Phrase named = TableDraft.wording(bundle, cards);
        starts(set, named);
        return takes(Building.Style.LISTED_CARDS, CardRelation.always(set), named);
    }

    @Override
    public Piles capacity(int cards) {
        return each(pile -> pile.building.capacity = checked("capacity", cards, 1));
    }

    @Override
    public Piles keepsAtLeast(int cards) {
        return each(pile -> pile.building.keeps = checked("keepsAtLeast", cards, 0));
    }

    @Override
    public Piles takesFrom(Piles... sources) {
        long set = set(sources);
        return each(pile -> pile.building.sources |= set);
    }

    @Override
    public Piles gapsTakeFrom(Piles... sources) {
        long set = set(sources);
        return each(pile -> pile.building.gapSources = set | Objects.requireNonNullElse(pile.building.gapSources, 0L));
    }

    @Override
    public Piles movesRuns() {
        return each(pile -> pile.building.moveRuns(null));
    }

    @Override
    public Piles movesRuns(Order order, Suits suits) {
        return each(pile -> pile.building.moveRuns(new Sequence(order, suits)));
    }

    @Override
    public Piles movesAnyGroup() {
        return each(pile -> pile.building.moveAnyGroup());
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

    /** Piles that were given the same rules come out as one kind. */
    List<PileRule> compile() {
        List<PileKind> kinds =
                piles.stream().map(pile -> pile.building.compile(name)).toList();
        List<PileRule> compiled = new ArrayList<>();
        for (int i = 0; i < piles.size(); i++) {
            long alike = 0;
            for (int other = 0; other < piles.size(); other++) {
                alike |= kinds.get(other).equals(kinds.get(i)) ? 1L << piles.get(other).index : 0;
            }
            compiled.add(piles.get(i).compile(kinds.get(i).forPiles(alike)));
        }
        return compiled;
    }

    private Piles starts(long cards, Phrase named) {
        return each(pile -> pile.building.start(cards, false, named));
    }

    private Piles takes(Building.Style style, CardRelation onto, Phrase named) {
        return each(pile -> pile.building.build(style, onto, named));
    }

    private Piles each(Consumer<PileDraft> change) {
        piles.forEach(change);
        return this;
    }

    private Piles eachWithIndex(ObjIntConsumer<PileDraft> change) {
        for (int i = 0; i < piles.size(); i++) {
            change.accept(piles.get(i), i);
        }
        return this;
    }

    private int share(String word, int[] counts, int pile) {
        require(
                counts.length == 1 || counts.length == piles.size(),
                word + "() of " + name + " has " + counts.length + " counts. Give one, or one for each of its "
                        + piles.size() + " piles.");
        return checked(word, counts[counts.length == 1 ? 0 : pile], 0);
    }

    private int checked(String word, int count, int least) {
        require(
                count >= least && count <= Moves.MOST_CARDS,
                word + "(" + count + ") of " + name + " must be from " + least + " to " + Moves.MOST_CARDS + ".");
        return count;
    }
}
