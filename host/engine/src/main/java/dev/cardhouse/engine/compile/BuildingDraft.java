package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.require;
import static dev.cardhouse.engine.text.Phrase.phrase;

import dev.cardhouse.engine.piles.Building;
import dev.cardhouse.engine.piles.CardRelation;
import dev.cardhouse.engine.piles.PileKind;
import dev.cardhouse.engine.piles.Runs;
import dev.cardhouse.engine.text.Phrase;
import org.jspecify.annotations.Nullable;

/** What may go on a pile and what may leave it together, while its game is being described. */
final class BuildingDraft {
    private static final Phrase NO_CARD = phrase("words.noCard");

    private long starts;
    private boolean startsSameRank;
    private Phrase startWording = NO_CARD;
    private Building.Style style = Building.Style.NOTHING;
    private CardRelation onto = CardRelation.NONE;
    private Phrase wording = NO_CARD;
    private @Nullable Sequence sequence;
    private Lifting lifting = Lifting.SINGLES;
    private @Nullable Sequence runSequence;

    boolean wraps;
    int capacity = PileKind.UNLIMITED;
    int keeps;
    long sources;

    @Nullable
    Long gapSources;

    private enum Lifting {
        SINGLES,
        RUNS,
        ANY_GROUP
    }

    void start(long cards, boolean sameRank, Phrase named) {
        starts = cards;
        startsSameRank = sameRank;
        startWording = named;
    }

    void build(Sequence rule) {
        style = Building.Style.BY_RULE;
        sequence = rule;
    }

    void build(Building.Style said, CardRelation relation, Phrase named) {
        style = said;
        sequence = null;
        onto = relation;
        wording = named;
    }

    /** Runs follow the building rule unless they are given one of their own. */
    void moveRuns(@Nullable Sequence rule) {
        lifting = Lifting.RUNS;
        runSequence = rule;
    }

    void moveAnyGroup() {
        lifting = Lifting.ANY_GROUP;
    }

    /** The rules, for no piles as yet. */
    PileKind compile(String group) {
        require(
                !wraps || sequence != null || runSequence != null,
                "wraps() does nothing for " + group
                        + ", which follows no Order. Remove it, or use builds(order, suits).");
        Building building = new Building(
                starts,
                startsSameRank,
                startWording,
                style,
                sequence == null ? onto : sequence.relation(wraps),
                sequence == null ? wording : sequence.wording(wraps));
        Runs runs = switch (lifting) {
            case SINGLES -> null;
            case ANY_GROUP -> new Runs(CardRelation.ANY, phrase("words.runs.anyGroup"));
            case RUNS -> run(group + " moves runs but has no building rule. Add builds().");
        };
        return new PileKind(0, building, runs, capacity, keeps, sources, gapSources == null ? sources : gapSources);
    }

    /** What makes cards a run, whether or not that is what lets them move together. */
    Runs run(String otherwise) {
        Sequence rule = runSequence == null ? sequence : runSequence;
        if (rule != null) {
            return new Runs(rule.relation(wraps), phrase("words.runs.inSequence", rule.wording(wraps)));
        }
        require(onto.isOrdered(), otherwise);
        return new Runs(onto, phrase("words.runs.asBuilt"));
    }
}
