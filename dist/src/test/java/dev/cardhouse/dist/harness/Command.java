package dev.cardhouse.dist.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A child process. It uses the Java that runs the tests, and has no display unless it asks for the screen. */
public final class Command {
    private static final int PATIENCE_SECONDS = 120;
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    private final ProcessBuilder builder;
    private String input = "";

    /** How a command ended. */
    public record Result(int status, String out, String err) {}

    private Command(Path program) {
        builder = new ProcessBuilder(program.toString());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "CARDHOUSE_OPTS"));
        // Java announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        env("JAVA_HOME", JAVA_HOME);
    }

    public static Command of(Path program) {
        return new Command(program);
    }

    /** A JVM that runs this class on the tests' class path, with the built tree as its installation. */
    public static Command java(Class<?> main) {
        return jvm().with(main.getName());
    }

    /** The same with a screen, for a {@link WindowTest}. A virtual screen is the child's own. */
    public static Command javaOnScreen(Class<?> main) {
        Command command =
                jvm().with("@" + System.getProperty("cardhouse.screen.args"), Screen.class.getName(), main.getName());
        String display = System.getenv("DISPLAY");
        return Screen.isVirtual() || display == null ? command : command.env("DISPLAY", display);
    }

    private static Command jvm() {
        Path home = Tree.built().home();
        return of(JAVA_HOME.resolve("bin").resolve("java"))
                .with("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .with("-Dcardhouse.home=" + home, "-Dcardhouse.tree=" + home)
                .with("-cp", System.getProperty("java.class.path"));
    }

    public Command with(String... arguments) {
        builder.command().addAll(List.of(arguments));
        return this;
    }

    public Command env(String name, Object value) {
        builder.environment().put(name, value.toString());
        return this;
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    /** What {@link #run} gives it on standard input. */
    public Command input(String text) {
        input = text;
        return this;
    }

    /** Starts it with pipes for input and output; its errors go to ours. The caller must end it. */
    public Process start() throws IOException {
        return builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    }

    /** Runs it to its end. */
    public Result run() {
        try {
            Path in = Files.writeString(Files.createTempFile("cardhouse", ".in"), input);
            Path out = Files.createTempFile("cardhouse", ".out");
            Path err = Files.createTempFile("cardhouse", ".err");
            try {
                builder.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
                return new Result(await(builder.start()), Files.readString(out), Files.readString(err));
            } finally {
                for (Path file : List.of(in, out, err)) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int await(Process process) {
        try {
            if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new AssertionError("Still running after " + PATIENCE_SECONDS + " s: " + builder.command());
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("Interrupted while running " + builder.command(), e);
        } finally {
            process.destroyForcibly();
        }
    }
}
