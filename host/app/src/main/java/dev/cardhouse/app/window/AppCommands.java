package dev.cardhouse.app.window;

import dev.cardhouse.app.plugins.dialog.PluginsDialog;
import dev.cardhouse.app.window.bars.Command;
import dev.cardhouse.app.window.dialogs.HelpPages;
import dev.cardhouse.app.window.dialogs.SettingsDialog;
import dev.cardhouse.app.window.seating.House;
import dev.cardhouse.app.window.seating.Records;
import dev.cardhouse.themes.Icons;
import java.awt.event.KeyEvent;
import javax.swing.JFrame;

/** The commands that need no game on the table. */
final class AppCommands {
    final Command open;
    final Command openKept;
    final Command paste;
    final Command settings;
    final Command plugins;
    final Command controls;
    final Command about;
    final Command quit;

    AppCommands(JFrame frame, House house, Records records, Runnable close) {
        open = new Command("open", "&Open record…", records::choose).shortcut(KeyEvent.VK_O);
        openKept = new Command(
                "openKept",
                "Open a game that was put &aside…",
                () -> records.chooseIn(house.data().kept()));
        paste = new Command("paste", "&Paste record", records::paste).shortcut(KeyEvent.VK_V);
        settings = new Command("settings", "S&ettings…", () -> SettingsDialog.show(frame, house.preferences()))
                .icon(Icons.SETTINGS);
        plugins = new Command("plugins", "P&lugins…", () -> PluginsDialog.show(frame, house.plugins()));
        controls = new Command("controls", "&Mouse and keyboard", () -> HelpPages.showControls(frame));
        about = new Command("about", "&About Cardhouse", () -> HelpPages.showAbout(frame, house.data()));
        quit = new Command("quit", "&Quit", close).shortcut(KeyEvent.VK_Q);
    }
}
