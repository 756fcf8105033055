package dev.cardhouse.dist.plugins;

import dev.cardhouse.dist.harness.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** Builds the guide's example. */
final class ExampleJar {
    private static final Path EXAMPLE = Path.of("..", "docs", "examples", "bakers-game");

    private ExampleJar() {}

    /** @param edit is applied to the source and to the manifest */
    static Path build(Path work, UnaryOperator<String> edit) throws IOException {
        Path source = copy("src/main/java/example/BakersGame.java", work, edit);
        Path manifest = copy("manifest.txt", work, edit);
        return Jdk.plugin(work.resolve("bakers-game.jar"), manifest, List.of(source));
    }

    private static Path copy(String name, Path work, UnaryOperator<String> edit) throws IOException {
        Path copy = work.resolve(name);
        Files.createDirectories(copy.getParent());
        return Files.writeString(copy, edit.apply(Files.readString(EXAMPLE.resolve(name))));
    }
}
