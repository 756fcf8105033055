package dev.cardhouse.app.cli;

import dev.cardhouse.engine.record.RecordWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "show",
        description = "Replays each record, and prints the position reached with its status and every legal move.")
final class ShowCommand implements Callable<Integer> {
    private final Cardhouse root;

    @Mixin
    RecordFiles files = new RecordFiles();

    ShowCommand(Cardhouse root) {
        this.root = root;
    }

    @Override
    public Integer call() {
        return files.forEach(root, play -> root.terminal().printRecord(RecordWriter.writePosition(play)));
    }
}
