package dev.cardhouse.dist.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.app.plugins.ApiVersion;
import dev.cardhouse.dist.plugins.Specimen.Deed;
import dev.cardhouse.dist.plugins.Specimen.Moment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a real plugin jar around {@link Specimen}. It is sound until a method here spoils it. */
final class TestJar {
    static final String INDEX = "META-INF/extensions.idx";

    private final String id;
    private final Map<String, String> manifest = new LinkedHashMap<>();
    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final Properties script = new Properties();

    private TestJar(String id) {
        this.id = id;
    }

    /** The id is that of the plugin and of its game, and the game's name. */
    static TestJar of(String id) {
        TestJar jar = new TestJar(id)
                .manifest("Manifest-Version", "1.0")
                .manifest("Plugin-Id", id)
                .manifest("Plugin-Provider", "The tests")
                .manifest("Plugin-Requires", ApiVersion.CURRENT)
                .version("1.0.0")
                .game(id, id)
                .entry(INDEX, Specimen.class.getName() + "\n");
        for (Class<?> type : Specimen.class.getNestMembers()) {
            jar.with(type);
        }
        return jar.without(entryOf(Specimen.Halter.class));
    }

    TestJar version(String version) {
        return manifest("Plugin-Version", version);
    }

    TestJar manifest(String name, String value) {
        manifest.put(name, value);
        return this;
    }

    TestJar game(String gameId, String name) {
        script.setProperty("id", gameId);
        script.setProperty("name", name);
        return this;
    }

    TestJar does(Deed deed, Moment moment) {
        script.setProperty("deed", deed.name());
        script.setProperty("moment", moment.name());
        if (moment == Moment.START || moment == Moment.STOP) {
            manifest("Plugin-Class", Specimen.Lifecycle.class.getName());
        }
        return deed == Deed.HALT ? with(Specimen.Halter.class) : this;
    }

    /** It behaves unless this file exists. */
    TestJar onlyWhile(Path cue) {
        script.setProperty("cue", cue.toString());
        return this;
    }

    TestJar entry(String name, String text) {
        entries.put(name, text.getBytes(UTF_8));
        return this;
    }

    TestJar with(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + entryOf(type))) {
            entries.put(entryOf(type), in.readAllBytes());
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Leaves out an entry, or a line of the manifest. */
    TestJar without(String name) {
        entries.remove(name);
        manifest.remove(name);
        return this;
    }

    TestJar compiledFor(int java) {
        entries.get(entryOf(Specimen.class))[7] = (byte) (java + 44);
        return this;
    }

    static String entryOf(Class<?> type) {
        return type.getName().replace('.', '/') + ".class";
    }

    byte[] bytes() {
        StringBuilder lines = new StringBuilder();
        manifest.forEach((name, value) -> lines.append(name + ": " + value + "\n"));
        Map<String, byte[]> all = new LinkedHashMap<>();
        all.put(JarFile.MANIFEST_NAME, lines.toString().getBytes(UTF_8));
        all.putAll(entries);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : all.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
            zip.putNextEntry(new ZipEntry(Specimen.SCRIPT));
            script.store(zip, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Writes it as {@code ID.jar}. */
    Path in(Path folder) {
        return as(folder.resolve(id + ".jar"));
    }

    Path as(Path file) {
        return write(file, bytes());
    }

    /** Overwrites in place, as {@code cp} does. */
    static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
