package dev.cardhouse.app.plugins;

import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.compile.CompiledGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads and plays a suspect plugin in a process of its own. A marker cannot tell a plugin that halted the process from
 * one that merely happened to be loading when the process was killed; this can.
 */
final class Trial {
    static final Problem HALTED = new Problem(
            "Its code brings the whole process down.",
            Problem.TRY_AGAIN,
            "Never call System.exit or Runtime.halt: throw an exception instead.");

    private static final Logger LOG = LoggerFactory.getLogger(Trial.class);
    private static final int LONGEST_SECONDS = 40;
    private static final int VARIANTS = 4;
    private static final int MOVES = 100;
    // Hang-up, interrupt, kill and terminate: someone else ended the trial.
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 137, 143);

    private enum Stage {
        BEGUN,
        HUNG,
        SURVIVED
    }

    private Trial() {}

    /** The fault that the trial proved. There is none if the plugin survived, or if no trial could be held. */
    static Optional<Problem> of(Path jar, PrivateCopies copies) {
        try {
            Path copy = copies.copy(jar);
            Path report = copies.newFile(".txt");
            Process process = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-XX:-UsePerfData",
                            "-XX:ErrorFile=" + copies.newFile(".log"),
                            "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Trial.class.getName(),
                            copy.toString(),
                            report.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                process.getOutputStream().close();
                if (!process.waitFor(LONGEST_SECONDS, TimeUnit.SECONDS) || SIGNALLED.contains(process.exitValue())) {
                    return Optional.empty();
                }
                return verdict(Files.readString(report));
            } finally {
                process.destroyForcibly();
                FileChores.delete(copy);
            }
        } catch (IOException e) {
            LOG.info("Could not try {} in a process of its own: {}", jar, e.toString());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }

    private static Optional<Problem> verdict(String stage) {
        if (stage.equals(Stage.BEGUN.name())) {
            return Optional.of(HALTED);
        }
        return stage.equals(Stage.HUNG.name()) ? Optional.of(Guard.HUNG) : Optional.empty();
    }

    /** The other process. It takes the jar, and the file in which to report how far it got. */
    public static void main(String[] arguments) throws IOException, Refusal {
        Path jar = Path.of(arguments[0]);
        Path report = Path.of(arguments[1]);
        OpenJar open = new OpenJar(jar, Descriptor.read(jar), () -> {});
        Files.writeString(report, Stage.BEGUN.name());
        Stage reached = Stage.SURVIVED;
        try {
            new Guard()
                    .run(open.loader(), Guard.PATIENCE, () -> OpenJar.compile(open.start()))
                    .forEach(Trial::askVetoes);
        } catch (Refusal e) {
            reached = e.problem().equals(Guard.HUNG) ? Stage.HUNG : Stage.SURVIVED;
        } finally {
            try {
                Files.writeString(report, reached.name());
            } finally {
                // The plugin may have left threads or hooks that would keep this process alive.
                Runtime.getRuntime().halt(0);
            }
        }
    }

    private static void askVetoes(CompiledGame game) {
        SplittableRandom random = new SplittableRandom(1);
        game.variants().stream()
                .filter(rules -> !rules.vetoes().isEmpty())
                .limit(VARIANTS)
                .forEach(rules -> {
                    Position position = rules.deal(1);
                    for (int turn = 0; turn < MOVES; turn++) {
                        int[] moves = rules.legalMoves(position);
                        position = moves.length == 0
                                ? rules.deal(turn + 2L)
                                : rules.after(position, moves[random.nextInt(moves.length)]);
                    }
                });
    }
}
