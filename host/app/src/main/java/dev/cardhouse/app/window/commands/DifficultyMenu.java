package dev.cardhouse.app.window.commands;

import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Preferences.Setting;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JRadioButtonMenuItem;

/** Which deals to be dealt from now on. Choosing deals one. */
final class DifficultyMenu {
    private DifficultyMenu() {}

    static JMenu of(Preferences preferences, UiCommand newDeal) {
        JMenu menu = Menus.menu("command.menu.difficulty");
        ButtonGroup group = new ButtonGroup();
        for (String choice : Preferences.DEALS) {
            JRadioButtonMenuItem item = new JRadioButtonMenuItem(new UiCommand("command.deals." + choice, () -> {
                preferences.set(Setting.DEALS, choice);
                newDeal.run();
            }));
            item.setName("deals:" + choice);
            group.add(item);
            menu.add(item);
            Runnable tick = () -> item.setSelected(
                    preferences.oneOf(Setting.DEALS, Preferences.DEALS).equals(choice));
            // As the menu opens: a listener on the settings would outlive it.
            menu.addChangeListener(event -> tick.run());
            tick.run();
        }
        return menu;
    }
}
