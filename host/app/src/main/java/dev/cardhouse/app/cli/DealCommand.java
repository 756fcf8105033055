package dev.cardhouse.app.cli;

import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.RecordWriter;
import dev.cardhouse.engine.rules.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "deal", description = "${bundle:cli.help.deal}")
final class DealCommand implements Runnable {
    private final Cardhouse root;

    @Parameters(index = "0", paramLabel = "GAME", description = "${bundle:cli.help.game}")
    String game = "";

    @Parameters(
            index = "1",
            paramLabel = "DEALS",
            converter = Deals.Range.class,
            description = "${bundle:cli.help.deals}")
    Deals deals = new Deals(1, 1);

    @Mixin
    GameOptions options = new GameOptions();

    DealCommand(Cardhouse root) {
        this.root = root;
    }

    @Override
    public void run() {
        Rules rules = options.rules(root.game(game));
        deals.numbers().forEach(deal -> root.terminal().printRecord(RecordWriter.write(Play.ofDeal(rules, deal))));
    }
}
