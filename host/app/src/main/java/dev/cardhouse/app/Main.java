package dev.cardhouse.app;

import dev.cardhouse.app.cli.Launch;
import dev.cardhouse.app.cli.Terminal;
import dev.cardhouse.app.log.Logs;
import dev.cardhouse.app.store.DataFolder;
import java.util.OptionalInt;

/** Starts the window or runs a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        DataFolder data = DataFolder.locate();
        Logs.keepIn(data.logs());
        Terminal terminal = Terminal.standard();
        // A plugin that prints must not spoil a command's results.
        System.setOut(System.err);
        OptionalInt status = Launch.run(data, terminal, args);
        if (status.isPresent()) {
            System.exit(status.getAsInt());
        }
    }
}
