package dev.cardhouse.app.window.table;

import static dev.cardhouse.engine.text.Messages.counted;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.PileGuide;
import dev.cardhouse.engine.rules.Rules;
import java.util.StringJoiner;

/** The tooltip that tells a pile's name and rule. */
final class PileTips {
    private static final int LONGEST_LINE = 52;

    private PileTips() {}

    static String of(Rules rules, Position position, int pile) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(counted("guide.tip", position.size(pile), rules.pile(pile).label().capitalised()));
        for (String sentence : PileGuide.ofPile(rules, pile)) {
            // FlatLaf breaks a plain tooltip only where its text does.
            lines.add(sentence.replaceAll("(?=.{" + LONGEST_LINE + "}.)(.{1," + LONGEST_LINE + "}) ", "$1\n"));
        }
        return lines.toString();
    }
}
