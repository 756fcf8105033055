package dev.cardhouse.app.cli;

import dev.cardhouse.engine.rules.Rules;
import dev.cardhouse.engine.solve.Learner;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "learn", description = "Plays a game many times, and prints solver weights that its plugin may carry.")
final class LearnCommand implements Runnable {
    private final Cardhouse root;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "GAME", description = "A game's id, as \"cardhouse games\" lists it.")
    String game = "";

    @Option(names = "--hints", description = "Learns to win without seeing face-down cards, in place of solving fast.")
    boolean hints;

    @Option(names = "--lessons", paramLabel = "N", description = "How many deals to learn from. The default is 5000.")
    int lessons = 5000;

    @Mixin
    GameOptions options = new GameOptions();

    LearnCommand(Cardhouse root) {
        this.root = root;
    }

    @Override
    public void run() {
        if (lessons < 1) {
            throw new ParameterException(spec.commandLine(), "--lessons must be at least 1");
        }
        Rules rules = options.rules(root.game(game));
        if (hints && !rules.hidesCards()) {
            throw new BadInput(game + " deals no card face down, so its hints use the weights for solving;"
                    + " leave out --hints");
        }
        Learner learner = new Learner(List.of(rules), hints ? Learner.Aim.HINTS : Learner.Aim.SOLVING);
        ProgressBar progress = new ProgressBar(root.terminal(), lessons, "lessons");
        try {
            root.terminal().print(learner.learn(lessons, progress::advance).toString());
        } finally {
            progress.close();
        }
    }
}
