package dev.cardhouse.app.plugins;

import dev.cardhouse.api.Game;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.testkit.GameKit;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a jar for its author: loads it as Cardhouse would, and puts each game through the test kit. */
public final class Inspection {
    // The kit describes each combination of options again, and plays it.
    private static final int TICKS_A_VARIANT = 40;

    /** Takes the findings as they are made, each as one line. */
    public interface Report {
        void passed(String line);

        /** Something that the author should know, and that does not stop the plugin. */
        void advice(String line);

        void problem(String line);
    }

    private final Path jar;
    private final Report report;
    private final PrivateCopies copies = new PrivateCopies();

    private Inspection(Path jar, Report report) {
        this.jar = jar;
        this.report = report;
    }

    /** Runs the plugin's code, with the caller's full rights. It neither reads nor writes the data folder. */
    public static void run(Path jar, Report report) {
        new Inspection(jar, report).run();
    }

    private void run() {
        ExitWatch exits = new ExitWatch(this::exiting);
        exits.start();
        try {
            Descriptor descriptor = Descriptor.read(jar);
            adviseOn(descriptor);
            descriptor.requireLoadable();
            Optional<Problem> fatal = Trial.of(jar, copies);
            if (fatal.isPresent()) {
                throw new Refusal(fatal.get());
            }
            if (HaltCall.isIn(jar)) {
                throw new Refusal(HaltCall.PRESENT);
            }
            OpenJar open = copies.open(jar, descriptor);
            exits.add(open.loader(), new PluginFile(jar, false, "", 0));
            try {
                check(open);
            } finally {
                open.stop().ifPresent(this::problem);
                open.close();
            }
        } catch (Refusal e) {
            problem(e.problem());
        } finally {
            exits.stop();
            copies.close();
        }
    }

    private void adviseOn(Descriptor descriptor) {
        if (descriptor.requires().isEmpty()) {
            report.advice("The manifest has no Plugin-Requires. Add \"Plugin-Requires: " + ApiVersion.CURRENT
                    + "\", so that an older Cardhouse can say why it cannot load the plugin.");
        }
        if (descriptor.author().isEmpty()) {
            report.advice("The manifest has no Plugin-Provider. Add it to be named in the Plugins dialog.");
        }
    }

    private void check(OpenJar open) throws Refusal {
        if (open.loader().findResource(Game.class.getName().replace('.', '/') + ".class") != null) {
            report.advice("The jar holds a copy of the API, which is ignored. Give cardhouse-api the scope provided.");
        }
        List<Game> games = new Guard().run(open.loader(), Guard.PATIENCE, open::start);
        List<CompiledGame> compiled = new Guard().run(open.loader(), Guard.PATIENCE, () -> OpenJar.compile(games));
        for (int i = 0; i < games.size(); i++) {
            Game game = games.get(i);
            int variants = compiled.get(i).variants().size();
            List<String> problems = new Guard()
                    .run(open.loader(), Guard.PATIENCE + variants * TICKS_A_VARIANT, () -> GameKit.problems(game));
            problems.forEach(report::problem);
            if (problems.isEmpty()) {
                report.passed(compiled.get(i).id() + ": ok"
                        + (variants == 1 ? "" : ", in all " + variants + " combinations of options"));
            }
        }
    }

    private void problem(Problem problem) {
        report.problem((problem.cause() + " " + problem.fix()).strip());
    }

    private void exiting(Set<PluginFile> callers) {
        copies.close();
        if (!callers.isEmpty()) {
            problem(ExitWatch.EXITED);
            // The plugin's own status could read as a pass.
            Runtime.getRuntime().halt(1);
        }
    }
}
