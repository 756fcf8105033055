package dev.cardhouse.app.window.dialogs;

import static dev.cardhouse.engine.text.Messages.text;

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
            page.heading(text("help.advice"));
            info.advice().forEach(page::bullet);
        }
        page.show(owner, "rulesDialog", text("help.rules", info.name()));
    }

    public static void showAbout(Window owner, DataFolder data) {
        String version = HelpPages.class.getPackage().getImplementationVersion();
        String about = text("help.about", version == null ? "Cardhouse" : "Cardhouse " + version, data.root());
        Dialogs.inform(owner, text("help.about.title"), about, new ImageIcon(AppIcon.image(UIScale.scale(64))));
    }

    public static void showControls(Window owner) {
        Page page = new Page().title(text("help.controls"));
        section(page, "help.mouse", "drag click doubleClick stock up allUp open");
        section(page, "help.keys", "arrows digits tab space escape obvious draw open");
        section(page, "help.commands", "undo redo hint allUp finish new number restart pause games fullScreen rules");
        page.show(owner, "controlsDialog", text("help.controls"));
    }

    private static void section(Page page, String key, String gestures) {
        String shortcutKey = text(SystemInfo.isMacOS ? "help.cmd" : "help.ctrl");
        page.heading(text(key));
        for (String gesture : gestures.split(" ", -1)) {
            page.entry(text(key + "." + gesture, shortcutKey), text(key + "." + gesture + ".does"));
        }
    }
}
