package dev.cardhouse.dist.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** An installation of Cardhouse. */
public record Tree(Path home) {
    /** The one that the build left in {@code target/cardhouse}. Tests that would change it take a copy. */
    public static Tree built() {
        return new Tree(Path.of(Objects.requireNonNull(
                System.getProperty("cardhouse.tree"), "Run this test through Maven, which builds the tree")));
    }

    public Path launcher() {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        return home.resolve("bin").resolve(windows ? "cardhouse.bat" : "cardhouse");
    }

    public Path plugins() {
        return home.resolve("plugins");
    }

    /** The jar of a bundled game. */
    public Path plugin(String gameId) {
        return plugins().resolve(gameId + ".jar");
    }

    /** The jars in {@code lib} or {@code plugins}, by name. */
    public List<Path> jars(String folder) {
        return files(folder).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .toList();
    }

    private List<Path> files(String folder) {
        try (Stream<Path> files = Files.list(home.resolve(folder))) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies what it takes to run, with these bundled games alone, to a folder that does not exist yet. */
    public Tree copyTo(Path folder, String... gameIds) throws IOException {
        Tree copy = new Tree(folder);
        Files.createDirectories(copy.plugins());
        List<Path> files = new ArrayList<>(files("bin"));
        files.addAll(files("lib"));
        files.removeIf(file -> file.toString().endsWith(".jsa"));
        Stream.of(gameIds).map(this::plugin).forEach(files::add);
        for (Path file : files) {
            Path target = folder.resolve(home.relativize(file));
            Files.createDirectories(target.getParent());
            Files.copy(file, target, StandardCopyOption.COPY_ATTRIBUTES);
        }
        return copy;
    }

    /** The launcher with these arguments and this data folder, and no display. */
    public Command cardhouse(Path data, String... arguments) {
        return Command.of(launcher()).with(arguments).env("CARDHOUSE_DATA", data);
    }
}
