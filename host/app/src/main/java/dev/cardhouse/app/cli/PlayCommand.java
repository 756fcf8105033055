package dev.cardhouse.app.cli;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Opens the window on a game, one of its deals, or a record.")
final class PlayCommand implements Runnable {
    private final Cardhouse root;

    @Parameters(index = "0", paramLabel = "GAME|FILE", description = "A game's id, or a file that holds one record.")
    String gameOrFile = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "DEAL",
            converter = Deals.One.class,
            description = "A deal number.")
    @Nullable
    Long deal;

    @Mixin
    GameOptions options = new GameOptions();

    PlayCommand(Cardhouse root) {
        this.root = root;
    }

    @Override
    public void run() {
        Screen.play(
                root.data(), gameOrFile, options.chosen(), deal == null ? OptionalLong.empty() : OptionalLong.of(deal));
        root.windowOpened();
    }
}
