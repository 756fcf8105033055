package dev.cardhouse.app.cli;

import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Survey;
import dev.cardhouse.engine.solve.Verdict;
import java.math.BigDecimal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "survey",
        description = "Solves a range of deals, and prints a line of CSV for each. A summary goes to standard error.")
final class SurveyCommand implements Runnable {
    private final Cardhouse root;

    @Parameters(index = "0", paramLabel = "GAME", description = "A game's id, as \"cardhouse games\" lists it.")
    String game = "";

    @Parameters(index = "1", paramLabel = "DEALS", converter = Deals.Range.class, description = Deals.HELP)
    Deals deals = new Deals(1, 1);

    @Option(names = "--fair", description = "Plays by hints alone, which never see a face-down card.")
    boolean fair;

    @Mixin
    GameOptions options = new GameOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    SurveyCommand(Cardhouse root) {
        this.root = root;
    }

    @Override
    public void run() {
        Rules rules = options.rules(root.game(game));
        Terminal terminal = root.terminal();
        Tally tally = new Tally(rules.toString(), fair);
        ProgressBar progress = new ProgressBar(terminal, deals.count(), "deals");
        terminal.println("deal,verdict,moves,states,ms");
        try {
            Survey survey = fair ? Survey.byHints(rules, search.budget()) : Survey.bySolver(rules, search.budget());
            survey.run(deals.first(), deals.last(), row -> {
                terminal.println(csv(row));
                tally.add(row);
                progress.advance();
            });
        } finally {
            progress.close();
        }
        tally.summary().forEach(terminal::error);
    }

    private String csv(Survey.Row row) {
        String verdict = !fair ? row.verdict().word() : row.verdict() == Verdict.WINNABLE ? "won" : "lost";
        BigDecimal millis = BigDecimal.valueOf(row.time().toNanos() / 1000, 3);
        return row.deal() + "," + verdict + "," + row.moves() + "," + row.states() + "," + millis;
    }
}
