package dev.cardhouse.app.plugins;

import static dev.cardhouse.engine.text.Messages.counted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.api.Game;
import dev.cardhouse.app.plugins.archive.ApiVersion;
import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.archive.PluginMetadata;
import dev.cardhouse.app.plugins.load.GameSelection;
import dev.cardhouse.app.plugins.load.OpenPlugin;
import dev.cardhouse.app.plugins.load.PluginGames;
import dev.cardhouse.app.plugins.load.PrivateCopies;
import dev.cardhouse.app.plugins.load.Watchdog;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import dev.cardhouse.app.plugins.quarantine.ExitWatch;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.testkit.GameKit;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Checks a plugin for its author: loads it as Cardhouse would, and puts each game through the test kit. */
public final class PluginCheck {
    // The kit describes each combination of options again, and plays it.
    private static final int TICKS_A_VARIANT = 40;

    /** Takes the findings as they are made, each as one line. */
    public interface Report {
        void passed(String line);

        /** Something that the author should know, and that does not stop the plugin. */
        void advice(String line);

        void problem(String line);
    }

    private final Report report;
    private final PrivateCopies copies = new PrivateCopies();

    private PluginCheck(Report report) {
        this.report = report;
    }

    /** Runs the plugin's code, with the caller's full rights. It neither reads nor writes the data folder. */
    public static void run(Path plugin, Report report) {
        new PluginCheck(report).run(plugin);
    }

    private void run(Path path) {
        ExitWatch exits = new ExitWatch(this::exiting);
        exits.start();
        try {
            PluginMetadata metadata = PluginMetadata.read(path);
            if (metadata.requires().isEmpty()) {
                report.advice(text("plugins.check.noRequires", ApiVersion.CURRENT));
            }
            if (metadata.author().isEmpty()) {
                report.advice(text("plugins.check.noProvider"));
            }
            metadata.requireLoadable();
            OpenPlugin plugin = copies.open(path, metadata);
            exits.add(plugin.loader(), PluginFile.of(path, false));
            try {
                check(plugin);
            } finally {
                plugin.stop().ifPresent(this::problem);
                plugin.close();
            }
        } catch (PluginException e) {
            problem(e.problem());
        } finally {
            exits.stop();
            copies.close();
        }
    }

    private void check(OpenPlugin plugin) throws PluginException {
        if (plugin.loader().findResource(Game.class.getName().replace('.', '/') + ".class") != null) {
            report.advice(text("plugins.check.holdsApi"));
        }
        PluginGames source = new PluginGames(plugin, Set.of());
        PluginGames.Batch all = new PluginGames.Batch();
        source.compile(GameSelection.ALL, new Watchdog(), all);
        int count = all.games().size() + all.failures().size();
        if (count == 0) {
            throw Cause.NO_GAMES.exception();
        }
        all.failures().values().forEach(failure -> problem(count == 1 ? failure.inGame("") : failure));
        all.games().forEach((className, compiled) -> check(plugin, source.game(className), compiled));
    }

    private void check(OpenPlugin plugin, Game game, CompiledGame compiled) {
        compiled.warnings().forEach(warning -> report.advice(compiled.id() + ": " + warning));
        int variants = compiled.variants().size();
        try {
            List<String> problems = new Watchdog()
                    .run(plugin.loader(), Watchdog.PATIENCE + variants * TICKS_A_VARIANT, () -> GameKit.problems(game));
            problems.forEach(report::problem);
            if (problems.isEmpty()) {
                report.passed(counted("plugins.check.ok", variants, compiled.id()));
            }
        } catch (PluginException e) {
            problem(e.problem().inGame(compiled.info().name()));
        }
    }

    private void problem(PluginProblem problem) {
        report.problem(problem.cause() + " " + problem.fix());
    }

    private void exiting(Set<PluginFile> callers) {
        copies.close();
        if (!callers.isEmpty()) {
            problem(Cause.EXITED.with());
            // The plugin's own status could read as a pass.
            Runtime.getRuntime().halt(1);
        }
    }
}
