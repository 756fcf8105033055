package dev.cardhouse.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.app.cli.Launch;
import dev.cardhouse.app.cli.Terminal;
import dev.cardhouse.app.log.Logs;
import dev.cardhouse.app.store.DataFolder;
import java.io.ByteArrayOutputStream;
import java.util.OptionalInt;
import javax.swing.JOptionPane;

/** Starts the window or runs a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        DataFolder data = DataFolder.locate();
        Logs.keepIn(data.logs());
        // A double click on Windows leaves no console, so the reason for not starting is kept for a dialog.
        ByteArrayOutputStream unseen = new ByteArrayOutputStream();
        Terminal terminal = Boolean.getBoolean("cardhouse.noConsole")
                ? new Terminal(System.in, unseen, unseen)
                : Terminal.standard();
        // A plugin that prints must not spoil a command's results.
        System.setOut(System.err);
        OptionalInt status = Launch.run(data, terminal, args);
        if (status.isPresent()) {
            if (unseen.size() > 0) {
                JOptionPane.showMessageDialog(null, unseen.toString(UTF_8), "Cardhouse", JOptionPane.ERROR_MESSAGE);
            }
            System.exit(status.getAsInt());
        }
    }
}
