package dev.cardhouse.engine.compile;

import static dev.cardhouse.engine.compile.DescriptionException.require;

import dev.cardhouse.api.Order;
import dev.cardhouse.api.Suits;
import dev.cardhouse.engine.rules.Building;
import dev.cardhouse.engine.rules.CardRelation;
import dev.cardhouse.engine.rules.Runs;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What may go on a group's piles and what may leave together, while its game is being described. */
final class BuildingDraft {
    // Most games share a handful of sequences, and working each out afresh would be felt at start-up.
    private static final Map<String, CardRelation> KNOWN = new ConcurrentHashMap<>();

    /** Cannot be worked out until it is known whether ranks wrap. */
    record Sequence(Order order, Suits suits) {
        String words(boolean wraps) {
            return order + " " + suits + (wraps ? ", with King and Ace as neighbours" : "");
        }

        CardRelation relation(boolean wraps) {
            return KNOWN.computeIfAbsent(
                    words(wraps),
                    key -> CardRelation.of((below, card) ->
                            order.allows(below.rank(), card.rank(), wraps) && suits.allows(below.suit(), card.suit())));
        }
    }

    /** Which cards move together. */
    enum Lifting {
        SINGLES,
        RUNS,
        ANY_GROUP
    }

    private long starts;
    private String startWords = "";
    private CardRelation onto = CardRelation.NONE;
    private String words = "";
    private @Nullable Sequence sequence;
    boolean startsSameRank;
    boolean wraps;
    Lifting lifting = Lifting.SINGLES;

    @Nullable
    Sequence runSequence;

    void start(long cards, String inWords) {
        starts = cards;
        startWords = inWords;
        startsSameRank = false;
    }

    void build(Sequence rule) {
        sequence = rule;
    }

    void build(CardRelation relation, String inWords) {
        sequence = null;
        onto = relation;
        words = inWords;
    }

    boolean hasOrder() {
        return sequence != null || runSequence != null;
    }

    Building building() {
        return sequence == null
                ? new Building(starts, startsSameRank, startWords, onto, words)
                : new Building(
                        starts,
                        startsSameRank,
                        startWords,
                        sequence.relation(wraps),
                        "builds " + sequence.words(wraps));
    }

    @Nullable
    Runs runs(String group) {
        return switch (lifting) {
            case SINGLES -> null;
            case ANY_GROUP -> new Runs(CardRelation.ANY, "are face up, whether or not they form a run");
            case RUNS -> run(group + " moves runs but has no building rule. Add builds().");
        };
    }

    /** What makes cards a run, whether or not that is what lets them move together. */
    Runs run(String otherwise) {
        Sequence rule = runSequence == null ? sequence : runSequence;
        if (rule != null) {
            return new Runs(rule.relation(wraps), "run " + rule.words(wraps));
        }
        require(onto.isOrdered(), otherwise);
        return new Runs(onto, "follow the building rule");
    }
}
