package dev.cardhouse.app.window.commands;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.gallery.Families;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;

/**
 * The games at the head of the Game menu: the featured ones, the recent ones, and a menu of families. No game is more
 * than two menus down, and what a small screen has no room for is left to the gallery.
 */
final class GameItems {
    private static final int MOST_RECENT = 3;
    private static final int MOST_IN_A_MENU = 18;

    private final CompiledGame current;
    private final Consumer<CompiledGame> play;
    private final Consumer<String> gallery;

    /** @param gallery opens it on a family, or with no name on all games */
    GameItems(CompiledGame current, Consumer<CompiledGame> play, Consumer<String> gallery) {
        this.current = current;
        this.play = play;
        this.gallery = gallery;
    }

    List<JComponent> of(Catalog catalog, List<String> recentIds) {
        Families families = Families.of(catalog.games());
        List<JComponent> items = new ArrayList<>();
        for (CompiledGame game : families.featured()) {
            items.add(item("game:", game));
        }
        List<JMenuItem> recent = new ArrayList<>();
        for (String id : recentIds) {
            CompiledGame game = catalog.find(id).orElse(null);
            if (game != null && !families.featured().contains(game) && recent.size() < MOST_RECENT) {
                recent.add(item("recent:", game));
            }
        }
        if (!items.isEmpty() && !recent.isEmpty()) {
            items.add(new JPopupMenu.Separator());
        }
        items.addAll(recent);
        JMenu more = more(families);
        if (more.getItemCount() > 0) {
            items.add(more);
        }
        return items;
    }

    private JMenu more(Families families) {
        JMenu more = Menus.menu("command.menu.moreGames");
        for (Map.Entry<String, List<CompiledGame>> family : families.members().entrySet()) {
            List<CompiledGame> games = new ArrayList<>(family.getValue());
            games.removeAll(families.featured());
            if (games.isEmpty()) {
                continue;
            } else if (more.getItemCount() == MOST_IN_A_MENU) {
                more.add(toGallery(text("gallery.menu.restOfFamilies"), ""));
                break;
            }
            JMenu menu = Plain.of(new JMenu());
            menu.setText(family.getKey());
            menu.setName("family:" + family.getKey());
            for (CompiledGame game : games.subList(0, Math.min(games.size(), MOST_IN_A_MENU))) {
                menu.add(item("game:", game));
            }
            if (games.size() > MOST_IN_A_MENU) {
                menu.add(toGallery(
                        text("gallery.menu.restOfFamily", family.getValue().size()), family.getKey()));
            }
            more.add(menu);
        }
        return more;
    }

    private JMenuItem toGallery(String label, String family) {
        return new UiCommand("gallery:" + family, label, () -> gallery.accept(family)).menuItem();
    }

    private JMenuItem item(String prefix, CompiledGame game) {
        JRadioButtonMenuItem item = Plain.of(new JRadioButtonMenuItem());
        item.setText(game.info().name());
        item.setName(prefix + game.id());
        item.setSelected(game == current);
        item.addActionListener(event -> {
            // The mark follows the table, once the game is on it.
            item.setSelected(game == current);
            play.accept(game);
        });
        return item;
    }
}
