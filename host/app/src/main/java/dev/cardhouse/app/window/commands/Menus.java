package dev.cardhouse.app.window.commands;

import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.games.GameSwitcher;
import dev.cardhouse.app.window.session.Preferences;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;

/** Lays the commands out in menus. */
public final class Menus {
    private Menus() {}

    public static JMenuBar forGame(AppCommands app, PlayCommands play, GameSwitcher switcher, Preferences preferences) {
        JMenu games = menu("command.menu.game");
        add(games, play.gallery, app.plugins);
        add(games, play.newDeal, play.daily, play.dealByNumber, play.options);
        games.add(DifficultyMenu.of(preferences, play.newDeal));
        add(games, play.statistics, app.settings, app.fullScreen, app.quit);
        int commands = games.getItemCount();
        switcher.onGamesChange(() -> {
            while (games.getItemCount() > commands) {
                games.remove(0);
            }
            GameItems items = new GameItems(switcher.game(), switcher::switchTo, play::showGallery);
            for (JComponent item : items.of(switcher.catalog(), preferences.recentGames())) {
                games.add(item, games.getItemCount() - commands);
            }
            // A plugin may arrive while the menu is open.
            games.getPopupMenu().pack();
        });
        JMenu moves = menu("command.menu.move");
        add(moves, play.undo, play.redo, play.restart);
        add(moves, play.sendUp, play.finish);
        add(moves, play.hint, play.hintLine, play.solution, play.goBack);
        add(moves, play.reviewGame, play.reviewLast);
        add(moves, play.pause);
        JMenu records = menu("command.menu.record");
        add(records, app.open, app.openKept, play.saveAs);
        add(records, play.copy, play.copyInNotation, app.paste);
        add(records, play.review);
        JMenu help = menu("command.menu.help");
        add(help, play.tour, play.rules, app.controls);
        add(help, app.about);
        return bar(games, moves, records, help);
    }

    /** Looks like {@link #forGame}, and stands in for it until the table is painted: the items are slow to make. */
    public static JMenuBar titles() {
        return bar(
                menu("command.menu.game"),
                menu("command.menu.move"),
                menu("command.menu.record"),
                menu("command.menu.help"));
    }

    public static JMenuBar forNoGame(AppCommands app) {
        JMenu games = menu("command.menu.game");
        add(games, app.plugins, app.settings, app.fullScreen, app.quit);
        JMenu help = menu("command.menu.help");
        add(help, app.about);
        return bar(games, help);
    }

    private static void add(JMenu menu, UiCommand... group) {
        if (menu.getItemCount() > 0) {
            menu.addSeparator();
        }
        List.of(group).forEach(command -> menu.add(command.menuItem()));
    }

    static JMenu menu(String key) {
        JMenu menu = new JMenu(new UiCommand(key, () -> {}));
        menu.setName(key.substring(key.lastIndexOf('.') + 1));
        return menu;
    }

    private static JMenuBar bar(JMenu... menus) {
        JMenuBar bar = new JMenuBar();
        List.of(menus).forEach(bar::add);
        return bar;
    }
}
