package dev.cardhouse.app.window.commands;

import dev.cardhouse.app.plugins.dialog.PluginsDialog;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.dialogs.HelpPages;
import dev.cardhouse.app.window.dialogs.SettingsDialog;
import dev.cardhouse.app.window.games.AppServices;
import dev.cardhouse.app.window.games.RecordTransfer;
import dev.cardhouse.themes.Icons;
import java.awt.event.KeyEvent;
import javax.swing.JFrame;

/** The commands that need no game on the table. */
public final class AppCommands {
    public final UiCommand open;
    public final UiCommand openKept;
    public final UiCommand paste;
    public final UiCommand settings;
    public final UiCommand plugins;
    public final UiCommand controls;
    public final UiCommand about;
    public final UiCommand quit;

    public AppCommands(JFrame frame, AppServices services, RecordTransfer records, Runnable close) {
        open = new UiCommand("open", "&Open record…", records::choose).shortcut(KeyEvent.VK_O);
        openKept = new UiCommand(
                "openKept",
                "Open a game that was put &aside…",
                () -> records.chooseIn(services.data().kept()));
        paste = new UiCommand("paste", "&Paste record", records::paste).shortcut(KeyEvent.VK_V);
        settings = new UiCommand("settings", "S&ettings…", () -> SettingsDialog.show(frame, services.preferences()))
                .icon(Icons.SETTINGS);
        plugins = new UiCommand("plugins", "P&lugins…", () -> PluginsDialog.show(frame, services.plugins()));
        controls = new UiCommand("controls", "&Mouse and keyboard", () -> HelpPages.showControls(frame));
        about = new UiCommand("about", "&About Cardhouse", () -> HelpPages.showAbout(frame, services.data()));
        quit = new UiCommand("quit", "&Quit", close).shortcut(KeyEvent.VK_Q);
    }
}
