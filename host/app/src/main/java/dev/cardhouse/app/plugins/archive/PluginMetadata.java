package dev.cardhouse.app.plugins.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginException;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import dev.cardhouse.app.store.Failures;
import dev.cardhouse.engine.text.Messages;
import dev.cardhouse.engine.text.TextDecoder;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDependency;

/**
 * What a plugin's manifest or plugin.properties says. Text that is not given is empty.
 *
 * @param opensFirst whether a first run should open on this plugin, without loading the others to compare
 * @param givesWay whether any other plugin may take the id of one of its games
 */
public record PluginMetadata(
        String id,
        String version,
        String author,
        String description,
        String requires,
        List<PluginDependency> dependencies,
        String pluginClass,
        boolean opensFirst,
        boolean givesWay) {

    /** Stands for a file that could not be read as a plugin. */
    public static final PluginMetadata NONE = new PluginMetadata("", "", "", "", "", List.of(), "", false, false);

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);
    private static final int LONGEST_WORD = 100;
    private static final int LONGEST_TEXT = 400;

    /** Gives the value of a manifest's line, such as Plugin-Id, or null. */
    private interface Lines {
        @Nullable
        String get(String name);

        default String get(String name, int longest) {
            return PluginProblem.oneLine(Objects.requireNonNullElse(get(name), ""), longest);
        }
    }

    public static PluginMetadata read(Path plugin) throws PluginException {
        try (PluginPackage files = PluginPackage.open(plugin)) {
            Lines manifest = manifest(files.read(JarFile.MANIFEST_NAME));
            return of(manifest.get("Plugin-Id") != null ? manifest : properties(files.read("plugin.properties")));
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw Cause.INCOMPLETE.exception();
        } catch (IOException e) {
            throw Cause.UNREADABLE.exception(Failures.reason(e));
        }
    }

    private static Lines manifest(byte[] bytes) throws PluginException {
        try {
            // Editors add a byte order mark and drop the last newline; Manifest would lose a line to each.
            byte[] lines = Arrays.copyOf(bytes, bytes.length + 1);
            lines[bytes.length] = '\n';
            int start = Arrays.mismatch(lines, BYTE_ORDER_MARK) == BYTE_ORDER_MARK.length ? BYTE_ORDER_MARK.length : 0;
            return new Manifest(new ByteArrayInputStream(lines, start, lines.length - start)).getMainAttributes()
                    ::getValue;
        } catch (IOException | IllegalArgumentException e) {
            throw Cause.BAD_MANIFEST.exception(String.valueOf(e.getMessage()));
        }
    }

    /** PF4J's keys are the manifest's names in lower case, with dots. */
    private static Lines properties(byte[] bytes) throws PluginException {
        Properties properties = new Properties();
        try {
            properties.load(TextDecoder.reader(bytes));
        } catch (IOException | IllegalArgumentException e) {
            throw Cause.BAD_PROPERTIES.exception();
        }
        return name -> properties.getProperty(name.toLowerCase(Locale.ROOT).replace('-', '.'));
    }

    private static PluginMetadata of(Lines lines) throws PluginException {
        String id = lines.get("Plugin-Id", LONGEST_WORD);
        String version = lines.get("Plugin-Version", LONGEST_WORD);
        if (id.isEmpty() || version.isEmpty()) {
            throw id.isEmpty() ? Cause.NO_ID.exception() : Cause.NO_VERSION.exception();
        }
        try {
            parse(version);
        } catch (IllegalArgumentException e) {
            throw Cause.BAD_VERSION.exception(version);
        }
        List<PluginDependency> dependencies = new ArrayList<>();
        for (String dependency :
                lines.get("Plugin-Dependencies", Integer.MAX_VALUE).split(",", -1)) {
            if (!dependency.isBlank()) {
                dependencies.add(new PluginDependency(dependency.strip()));
            }
        }
        return new PluginMetadata(
                id,
                version,
                lines.get("Plugin-Provider", LONGEST_WORD),
                description(lines),
                lines.get("Plugin-Requires", LONGEST_WORD),
                List.copyOf(dependencies),
                lines.get("Plugin-Class", LONGEST_TEXT),
                lines.get("Cardhouse-Opens-First", LONGEST_WORD).equals("true"),
                lines.get("Cardhouse-Gives-Way", LONGEST_WORD).equals("true"));
    }

    private static String description(Lines lines) {
        String translated =
                lines.get("Plugin-Description-" + Messages.language().getLanguage(), LONGEST_TEXT);
        return translated.isEmpty() ? lines.get("Plugin-Description", LONGEST_TEXT) : translated;
    }

    private static ModuleDescriptor.Version parse(String version) {
        return ModuleDescriptor.Version.parse(version.startsWith("v") ? version.substring(1) : version);
    }

    /** Positive if this is the newer: 1.10 is newer than 1.9, and 1.0 than 1.0-SNAPSHOT. */
    public int compareVersion(PluginMetadata other) {
        return parse(version).compareTo(parse(other.version));
    }

    /** Refuses a plugin that asks for what this Cardhouse cannot give. It never gets an optional dependency either. */
    public void requireLoadable() throws PluginException {
        ApiVersion.require(requires);
        for (PluginDependency dependency : dependencies) {
            if (!dependency.isOptional()) {
                throw Cause.DEPENDENT.exception(dependency.getPluginId());
            }
        }
    }
}
