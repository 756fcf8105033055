package dev.cardhouse.app.window.dialogs;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.engine.describe.RulesSummary;
import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.themes.AppIcon;
import java.awt.Window;
import javax.swing.ImageIcon;

/** The rules of a game, and how to work the table. */
public final class HelpPages {
    private HelpPages() {}

    public static void showRules(Window owner, Rules rules) {
        GameInfo info = rules.info();
        Page page = new Page().title(info.name()).paragraph(info.about()).paragraph(info.credit());
        for (RulesSummary.Section section : RulesSummary.of(rules)) {
            page.heading(section.title());
            if (section.isList()) {
                section.sentences().forEach(page::bullet);
            } else {
                page.paragraph(String.join(" ", section.sentences()));
            }
        }
        if (!info.advice().isEmpty()) {
            page.heading("Advice");
            info.advice().forEach(page::bullet);
        }
        page.show(owner, "rulesDialog", "Rules of " + info.name());
    }

    public static void showAbout(Window owner, DataFolder data) {
        String version = HelpPages.class.getPackage().getImplementationVersion();
        Dialogs.inform(
                owner,
                "About Cardhouse",
                "Cardhouse" + (version == null ? "" : " " + version) + ": solitaire, where every game is a plugin.\n\n"
                        + "Your saves, statistics, settings and plugins are in " + data.root() + ".",
                new ImageIcon(AppIcon.image(UIScale.scale(64))));
    }

    public static void showControls(Window owner) {
        String ctrl = SystemInfo.isMacOS ? "Cmd+" : "Ctrl+";
        new Page()
                .title("Mouse and keyboard")
                .heading("Mouse")
                .entry("Drag", "Move a card or a run. It need only overlap its target.")
                .entry("Click, then click", "Pick up, then put down. A card with only one place to go plays at once.")
                .entry("Double-click", "Play the obvious move.")
                .entry("Click the stock", "Draw, deal or redeal, in games that do.")
                .entry("Hold right button", "Open a squeezed pile to read it.")
                .heading("Carrying cards by keyboard")
                .entry("Arrows", "Go from pile to pile. Up and Down also take in more or less of a run.")
                .entry("Tab, Shift+Tab", "Go to the next pile or, with cards in hand, the next that takes them.")
                .entry("Space or Enter", "Pick up, or put down. Twice plays the obvious move.")
                .entry("Esc", "Let go, or close a notice.")
                .entry("F", "Play the obvious move.")
                .entry("D", "Draw from the stock.")
                .entry("Hold V", "Open a squeezed pile, and read it out.")
                .heading("Commands")
                .entry(ctrl + "Z", "Undo.")
                .entry(ctrl + "Shift+Z, " + ctrl + "Y", "Redo.")
                .entry("H", "Hint. Again for another. The game then counts as assisted.")
                .entry(ctrl + "Enter", "Finish, when only foundation moves remain.")
                .entry(ctrl + "N", "New deal.")
                .entry(ctrl + "D", "Deal by number.")
                .entry("F5", "Restart this deal.")
                .entry("P", "Pause the clock, or a replay.")
                .entry(ctrl + "G", "Choose a game.")
                .entry("F1", "The rules of this game.")
                .show(owner, "controlsDialog", "Mouse and keyboard");
    }
}
