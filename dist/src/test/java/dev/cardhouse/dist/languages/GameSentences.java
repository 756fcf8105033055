package dev.cardhouse.dist.languages;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.dist.harness.Tree;
import dev.cardhouse.engine.advice.SafeMoves;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.describe.Narration;
import dev.cardhouse.engine.describe.PileGuide;
import dev.cardhouse.engine.describe.Refusals;
import dev.cardhouse.engine.describe.Remedies;
import dev.cardhouse.engine.describe.RulesSummary;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.teaching.HintReason;
import dev.cardhouse.engine.teaching.TourPlan;
import dev.cardhouse.engine.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;

/** Gathers what the engine says about a game: its rules page and tour, and all that comes up in seeded random play. */
public final class GameSentences {
    private static final int LINE = 3;

    private final Set<String> said = new LinkedHashSet<>();
    private final Random random = new Random(1);

    private GameSentences() {}

    /** Prints them for proof-reading. The arguments are a language, and an empty folder to work in. */
    public static void main(String[] args) {
        for (CompiledGame game : bundled(Locale.forLanguageTag(args[0]), Path.of(args[1]))) {
            System.out.println("# " + game.info().name());
            of(game, 150).forEach(System.out::println);
        }
    }

    /** Leaves the language in use. */
    static List<CompiledGame> bundled(Locale language, Path data) {
        Messages.useLanguage(language);
        try (Plugins plugins = Plugins.open(DataFolder.at(data), Tree.built().plugins())) {
            return plugins.loadAll().games();
        }
    }

    static Set<String> of(CompiledGame game, int moves) {
        GameSentences sentences = new GameSentences();
        game.variants().forEach(sentences::describe);
        Play play = Play.ofDeal(game.defaultRules(), 1);
        for (int made = 0; made < moves && play.rules().legalMoves(play.position()).length > 0; made++) {
            sentences.refuse(play.rules(), play.position());
            play = sentences.move(play);
        }
        return sentences.said;
    }

    private void describe(Rules rules) {
        for (RulesSummary.Section section : RulesSummary.of(rules)) {
            said.add(section.title());
            said.addAll(section.sentences());
        }
        rules.piles().forEach(pile -> said.addAll(PileGuide.ofPile(rules, pile.index())));
        TourPlan.lessons(rules).forEach(lesson -> said.add(lesson.text()));
    }

    private void refuse(Rules rules, Position position) {
        Remedies remedies = new Remedies(rules, position);
        int from = anyPile(rules);
        int to = anyPile(rules);
        int count = 1 + random.nextInt(4) / 3;
        said.add(Narration.pile(rules, position, from));
        Refusals.ofMove(rules, position, Moves.DRAW).map(remedies::afterDraw).ifPresent(said::add);
        Refusals.ofLift(rules, position, from, count)
                .map(refusal -> remedies.afterLift(refusal, from, count))
                .or(() -> Refusals.ofMove(rules, position, Moves.of(from, to, count))
                        .map(refusal -> remedies.afterDrop(refusal, to, 1L << anyPile(rules))))
                .ifPresent(said::add);
    }

    /** Each group is as likely as another, whatever its size. */
    private int anyPile(Rules rules) {
        int[] piles = Bits.members(
                rules.groups().get(random.nextInt(rules.groups().size())).piles());
        return piles.length == 0 ? 0 : piles[random.nextInt(piles.length)];
    }

    private Play move(Play play) {
        Rules rules = play.rules();
        List<Integer> line = new ArrayList<>();
        Position ahead = play.position();
        for (int[] legal = rules.legalMoves(ahead);
                line.size() < LINE && legal.length > 0;
                legal = rules.legalMoves(ahead)) {
            line.add(legal[random.nextInt(legal.length)]);
            ahead = rules.after(ahead, line.get(line.size() - 1));
        }
        int move = line.get(0);
        said.add(Narration.advice(rules, play.position(), move));
        said.add(HintReason.of(
                rules, play.position(), line.stream().mapToInt(each -> each).toArray()));
        if (Moves.namesPiles(move) && Bits.has(rules.goal().foundations(), Moves.to(move))) {
            SafeMoves.of(rules).whyNot(play.position(), move).ifPresent(said::add);
        }
        Play next = play.then(move);
        said.add(Narration.turn(rules, next.lastSteps()));
        return next;
    }
}
