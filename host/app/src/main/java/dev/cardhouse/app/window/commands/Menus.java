package dev.cardhouse.app.window.commands;

import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.games.GameSwitcher;
import dev.cardhouse.engine.compile.CompiledGame;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JRadioButtonMenuItem;

/** Lays the commands out in menus. */
public final class Menus {
    // Any more would run off a small screen.
    private static final int MOST_GAMES_IN_A_MENU = 14;

    private Menus() {}

    public static JMenuBar forGame(AppCommands app, PlayCommands play, GameSwitcher switcher) {
        JMenu games = menu("command.menu.game");
        games.addSeparator();
        games.add(play.gallery.menuItem());
        games.add(app.plugins.menuItem());
        add(games, play.newDeal, play.dealByNumber, play.options);
        add(games, play.statistics, app.settings, app.fullScreen, app.quit);
        int commands = games.getItemCount();
        switcher.onGamesChange(() -> {
            while (games.getItemCount() > commands) {
                games.remove(0);
            }
            listGames(games, switcher.catalog().games(), switcher, new ButtonGroup());
            // A plugin may arrive while the menu is open.
            games.getPopupMenu().pack();
        });
        JMenu moves = menu("command.menu.move");
        add(moves, play.undo, play.redo, play.restart);
        add(moves, play.sendUp, play.finish);
        add(moves, play.hint, play.hintLine, play.solution, play.goBack);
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

    public static JMenuBar forNoGame(AppCommands app) {
        JMenu games = menu("command.menu.game");
        add(games, app.plugins, app.settings, app.fullScreen, app.quit);
        JMenu help = menu("command.menu.help");
        add(help, app.about);
        return bar(games, help);
    }

    private static void listGames(JMenu menu, List<CompiledGame> games, GameSwitcher switcher, ButtonGroup group) {
        int place = 0;
        for (CompiledGame game : games.subList(0, Math.min(games.size(), MOST_GAMES_IN_A_MENU))) {
            JRadioButtonMenuItem item = Plain.of(new JRadioButtonMenuItem());
            item.setText(game.info().name());
            item.setName("game:" + game.id());
            item.setSelected(game == switcher.game());
            item.addActionListener(event -> switcher.switchTo(game));
            group.add(item);
            menu.insert(item, place++);
        }
        if (games.size() > MOST_GAMES_IN_A_MENU) {
            JMenu more = menu("command.menu.moreGames");
            listGames(more, games.subList(MOST_GAMES_IN_A_MENU, games.size()), switcher, group);
            menu.insert(more, place);
        }
    }

    private static void add(JMenu menu, UiCommand... group) {
        if (menu.getItemCount() > 0) {
            menu.addSeparator();
        }
        List.of(group).forEach(command -> menu.add(command.menuItem()));
    }

    private static JMenu menu(String key) {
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
