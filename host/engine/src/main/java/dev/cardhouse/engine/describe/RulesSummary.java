package dev.cardhouse.engine.describe;

import static dev.cardhouse.engine.describe.Words.capitalised;

import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.rules.Building;
import dev.cardhouse.engine.rules.DrawRule;
import dev.cardhouse.engine.rules.ForcedMove;
import dev.cardhouse.engine.rules.Goal;
import dev.cardhouse.engine.rules.Group;
import dev.cardhouse.engine.rules.PairRule;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.rules.Runs;
import java.util.ArrayList;
import java.util.List;

/** Writes a game's rules page from its compiled rules, so that the page cannot disagree with the table. */
public final class RulesSummary {
    /** A heading, and the sentences under it, which are either a list of separate rules or one paragraph. */
    public record Section(String title, List<String> sentences, boolean isList) {}

    private final Rules rules;

    private RulesSummary(Rules rules) {
        this.rules = rules;
    }

    public static List<Section> of(Rules rules) {
        RulesSummary summary = new RulesSummary(rules);
        List<Section> sections = new ArrayList<>();
        sections.add(new Section("Goal", List.of(summary.goal()), false));
        rules.groups().forEach(group -> sections.add(summary.group(group)));
        sections.add(
                new Section("Pairs", rules.pairs().map(summary::pairs).stream().toList(), false));
        sections.add(new Section(
                "Moves that make themselves",
                rules.forcedMoves().stream().map(summary::forced).toList(),
                true));
        sections.add(new Section("Also", rules.vetoes().rules(), true));
        return sections.stream()
                .filter(section -> !section.sentences().isEmpty())
                .toList();
    }

    private String goal() {
        Goal goal = rules.goal();
        return goal.home() == 0
                ? "Empty " + Words.allOf(rules, goal.toEmpty()) + "."
                : "Get all " + rules.pack().size() + " cards onto " + Words.allOf(rules, goal.home()) + ".";
    }

    private Section group(Group group) {
        List<String> sentences = new ArrayList<>();
        sentences.addAll(DealSummary.of(rules, group));
        putting(group, sentences);
        taking(group, sentences);
        rules.draw().filter(draw -> Bits.has(group.piles(), draw.stock())).ifPresent(draw -> drawing(draw, sentences));
        String count = group.count() == 1 ? "" : " (" + group.count() + " piles)";
        return new Section(capitalised(group.name()) + count, List.copyOf(sentences), false);
    }

    private void putting(Group group, List<String> sentences) {
        Building building = group.building();
        if ((group.sources() | group.gapSources()) == 0) {
            return;
        }
        boolean single = group.count() == 1;
        String subject = single ? "It " : "Each ";
        if (!building.words().isEmpty()) {
            sentences.add(subject + building.words() + ".");
        }
        boolean gapsDiffer =
                building.starts() != building.onto().above(0) || building.onto().isOrdered();
        if (gapsDiffer && canBeEmpty(group)) {
            sentences.add((single ? "When empty, it takes " : "An empty one takes ")
                    + (building.starts() == 0 ? "no card" : building.startWords()) + ".");
        }
        if (group.capacity() != Group.UNLIMITED) {
            sentences.add(subject + "holds "
                    + (group.capacity() == 1 ? "only one card." : "at most " + group.capacity() + " cards."));
        }
        if (group.sources() != 0) {
            sentences.add("Cards may come from " + sources(group, group.sources()) + ".");
        }
        if (group.gapSources() != group.sources() && group.gapSources() != 0) {
            sentences.add("A gap is filled only from " + sources(group, group.gapSources()) + ".");
        }
    }

    private boolean canBeEmpty(Group group) {
        long drained = rules.referee().sources();
        for (ForcedMove move : rules.forcedMoves()) {
            drained |= move.sources();
        }
        drained |= rules.draw()
                .filter(draw -> draw.redeals() > 0)
                .map(DrawRule::targets)
                .orElse(0L);
        return (group.piles() & drained) != 0
                || Bits.stream(group.piles()).anyMatch(pile -> rules.pile(pile).dealt() == 0);
    }

    private String sources(Group taker, long piles) {
        return Words.list(
                rules.groups(piles).stream()
                        .map(group -> group.equals(taker) ? "another " + group.name() + " pile" : Words.one(group))
                        .toList(),
                "or");
    }

    private void taking(Group group, List<String> sentences) {
        Runs runs = group.runs();
        if ((group.piles() & rules.referee().sources()) == 0) {
            if (rules.draw()
                    .filter(draw -> Bits.has(group.piles(), draw.stock()))
                    .isEmpty()) {
                sentences.add("You cannot take cards from " + (group.count() == 1 ? "it." : "them."));
            }
            return;
        }
        sentences.add("You may take " + (group.count() == 1 ? "its top card" : "the top card of each")
                + (runs == null ? "." : ", or several together when they " + runs.words() + "."));
        if (group.keeps() > 0) {
            sentences.add("The bottom " + (group.keeps() == 1 ? "card" : group.keeps() + " cards") + " must stay.");
        }
        if (Bits.stream(group.piles()).anyMatch(pile -> rules.pile(pile).coveredBy() != 0)) {
            sentences.add("A card is out of play until those that cover it are gone.");
        }
        if ((group.piles() & rules.turnsUp()) != 0) {
            sentences.add("A face-down card turns up when it is uncovered.");
        }
    }

    private void drawing(DrawRule draw, List<String> sentences) {
        String each = Long.bitCount(draw.targets()) > 1 ? "each of " : "";
        sentences.add("Click it to turn " + Words.count(draw.cards(), "card") + " onto " + each
                + Words.allOf(rules, draw.targets()) + (draw.needsNoGaps() ? ", none of which may be empty." : "."));
        if (draw.redeals() == 0) {
            sentences.add("There is no redeal.");
        } else {
            String often = switch (draw.redeals()) {
                case 1 -> "but only once";
                case 2 -> "at most twice";
                case DrawRule.UNLIMITED -> "as often as you like";
                default -> "at most " + draw.redeals() + " times";
            };
            sentences.add("When it is empty, click it to turn " + Words.allOf(rules, draw.targets()) + " over, " + often
                    + ".");
        }
    }

    private String pairs(PairRule pairs) {
        return "Two playable cards from " + Words.allOf(rules, pairs.among()) + " go to "
                + rules.pile(pairs.target()).label() + " together when they " + pairs.words() + ".";
    }

    private String forced(ForcedMove move) {
        Runs run = move.run();
        if (run == null) {
            return "When " + Words.oneOf(rules, move.targets()) + " is empty, it takes the top card of "
                    + Words.oneOf(rules, move.sources()) + ", as long as there is one.";
        }
        return "When the top " + move.length() + " cards of " + Words.oneOf(rules, move.sources()) + " " + run.words()
                + ", they go to " + Words.oneOf(rules, move.targets()) + ".";
    }
}
