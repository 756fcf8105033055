package dev.cardhouse.app.window;

import dev.cardhouse.app.plugins.dialog.PluginsDialog;
import dev.cardhouse.app.window.bars.Command;
import dev.cardhouse.app.window.dialogs.HelpPages;
import dev.cardhouse.app.window.dialogs.SettingsDialog;
import dev.cardhouse.app.window.games.AppServices;
import dev.cardhouse.app.window.games.RecordTransfer;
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

    AppCommands(JFrame frame, AppServices services, RecordTransfer records, Runnable close) {
        open = new Command("open", "&Open record…", records::choose).shortcut(KeyEvent.VK_O);
        openKept = new Command(
                "openKept",
                "Open a game that was put &aside…",
                () -> records.chooseIn(services.data().kept()));
        paste = new Command("paste", "&Paste record", records::paste).shortcut(KeyEvent.VK_V);
        settings = new Command("settings", "S&ettings…", () -> SettingsDialog.show(frame, services.preferences()))
                .icon(Icons.SETTINGS);
        plugins = new Command("plugins", "P&lugins…", () -> PluginsDialog.show(frame, services.plugins()));
        controls = new Command("controls", "&Mouse and keyboard", () -> HelpPages.showControls(frame));
        about = new Command("about", "&About Cardhouse", () -> HelpPages.showAbout(frame, services.data()));
        quit = new Command("quit", "&Quit", close).shortcut(KeyEvent.VK_Q);
    }
}
