package dev.cardhouse.dist.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** Builds plugins as the guide does with a JDK alone: against the installed API and PF4J, and nothing else. */
public final class Jdk {
    private Jdk() {}

    /** The classes are left in a folder beside the manifest. */
    public static Path plugin(Path jar, Path manifest, List<Path> sources) {
        String classes = manifest.resolveSibling("classes").toString();
        String libraries = Tree.built().jars("lib").stream()
                .filter(lib -> lib.getFileName().toString().matches("(cardhouse-api|pf4j)-.*"))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        String indexer = "org.pf4j.processor.ExtensionAnnotationProcessor";
        List<String> arguments =
                new ArrayList<>(List.of("--release", "17", "-cp", libraries, "-processor", indexer, "-d", classes));
        sources.forEach(source -> arguments.add(source.toString()));
        run("javac", arguments.toArray(String[]::new));
        run("jar", "--create", "--file", jar.toString(), "--manifest", manifest.toString(), "-C", classes, ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
        assertThat(status).as("%s said: %s", tool, said).isZero();
    }
}
