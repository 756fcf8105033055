package dev.cardhouse.dist.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.dist.harness.Tree;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** Builds the guide's example as the guide does with a JDK alone: against the installed API and PF4J, and nothing else. */
final class ExampleJar {
    private static final Path EXAMPLE = Path.of("..", "docs", "examples", "bakers-game");

    private ExampleJar() {}

    /** @param edit is applied to the source and to the manifest */
    static Path build(Path work, UnaryOperator<String> edit) throws IOException {
        Path source = copy("src/main/java/example/BakersGame.java", work, edit);
        Path manifest = copy("manifest.txt", work, edit);
        String classes = work.resolve("classes").toString();
        Path jar = work.resolve("bakers-game.jar");
        String libraries = Tree.built().jars("lib").stream()
                .filter(lib -> lib.getFileName().toString().matches("(cardhouse-api|pf4j)-.*"))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        String indexer = "org.pf4j.processor.ExtensionAnnotationProcessor";
        run("javac", "--release", "17", "-cp", libraries, "-processor", indexer, "-d", classes, source.toString());
        run("jar", "--create", "--file", jar.toString(), "--manifest", manifest.toString(), "-C", classes, ".");
        return jar;
    }

    private static Path copy(String name, Path work, UnaryOperator<String> edit) throws IOException {
        Path copy = work.resolve(name);
        Files.createDirectories(copy.getParent());
        return Files.writeString(copy, edit.apply(Files.readString(EXAMPLE.resolve(name))));
    }

    private static void run(String tool, String... arguments) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
        assertThat(status).as("%s said: %s", tool, said).isZero();
    }
}
