package dev.cardhouse.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.app.store.Failures;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/**
 * What a jar's manifest says. Reading it runs none of the plugin's code. Text that is not given is empty.
 *
 * @param opensFirst whether a first run should open on this plugin, without loading the others to compare
 */
record Descriptor(
        String id,
        String version,
        String author,
        String description,
        String requires,
        String dependencies,
        String pluginClass,
        boolean opensFirst) {

    static final Problem INCOMPLETE = new Problem(
            "It is not a whole jar: it is empty, damaged or only partly copied.", "Copy or download it again.");

    private static final int MOST_MEGABYTES = 200;
    private static final int LONGEST_MANIFEST = 1 << 20;
    private static final int LONGEST_WORD = 100;
    private static final int LONGEST_TEXT = 400;

    static Descriptor read(Path jar) throws Refusal {
        Attributes main = manifest(jar).getMainAttributes();
        String id = text(main, "Plugin-Id", LONGEST_WORD);
        String version = text(main, "Plugin-Version", LONGEST_WORD);
        if (id.isEmpty()) {
            throw new Refusal(
                    "It is not a plugin: its manifest has no Plugin-Id.",
                    "Remove it, or ask its author for the plugin's jar.",
                    "Give META-INF/MANIFEST.MF the lines Plugin-Id, Plugin-Version and Plugin-Requires.");
        }
        if (version.isEmpty()) {
            throw Refusal.forAuthor(
                    "Its manifest has no Plugin-Version.", "Add a line such as \"Plugin-Version: 1.0.0\".");
        }
        try {
            parse(version);
        } catch (IllegalArgumentException e) {
            throw Refusal.forAuthor(
                    "Its Plugin-Version, \"" + version + "\", is not a version such as 1.2.0.",
                    "Use numbers and dots.");
        }
        return new Descriptor(
                id,
                version,
                text(main, "Plugin-Provider", LONGEST_WORD),
                text(main, "Plugin-Description", LONGEST_TEXT),
                text(main, "Plugin-Requires", LONGEST_WORD),
                text(main, "Plugin-Dependencies", LONGEST_WORD),
                text(main, "Plugin-Class", LONGEST_TEXT),
                text(main, "Cardhouse-Opens-First", LONGEST_WORD).equals("true"));
    }

    private static String text(Attributes attributes, String name, int longest) {
        String value = attributes.getValue(name);
        return value == null ? "" : Problem.line(value, longest);
    }

    private static Manifest manifest(Path jar) throws Refusal {
        byte[] bytes;
        try {
            refuseUnlessJar(jar);
            bytes = manifestBytes(jar);
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new Refusal(INCOMPLETE);
        } catch (IOException e) {
            throw new Refusal(
                    "It cannot be read: " + Failures.reason(e) + ".",
                    "Check that the file is there and that you may read it.");
        }
        try {
            // Editors add a byte order mark and drop the last newline; Manifest would lose a line to each.
            String text = new String(bytes, UTF_8).replace("\uFEFF", "") + "\n";
            return new Manifest(new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (IOException | IllegalArgumentException e) {
            throw Refusal.forAuthor(
                    "Its manifest is malformed: " + e.getMessage() + ".",
                    "Write each line as \"Name: value\", and let Maven or the jar tool wrap long ones.");
        }
    }

    private static void refuseUnlessJar(Path jar) throws IOException, Refusal {
        BasicFileAttributes file = Files.readAttributes(jar, BasicFileAttributes.class);
        if (!file.isRegularFile()) {
            throw new Refusal("It is not an ordinary file.", "Put the plugin's jar there instead.");
        }
        if (jar.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new Refusal("It is a zip archive, not a jar.", "Unpack it, and install the jar that is inside.");
        }
        if (file.size() > (long) MOST_MEGABYTES << 20) {
            throw new Refusal("It is larger than " + MOST_MEGABYTES + " MB.", "Ask its author for a smaller jar.");
        }
    }

    private static byte[] manifestBytes(Path jar) throws IOException {
        File file = jar.toFile();
        if (file.canRead()) {
            try (ZipFile zip = new ZipFile(file)) {
                ZipEntry entry = zip.getEntry(JarFile.MANIFEST_NAME);
                return entry == null ? new byte[0] : zip.getInputStream(entry).readNBytes(LONGEST_MANIFEST);
            }
        }
        // ZipFile cannot open a name that the locale cannot spell.
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(jar))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals(JarFile.MANIFEST_NAME)) {
                    return zip.readNBytes(LONGEST_MANIFEST);
                }
            }
            return new byte[0];
        }
    }

    private static ModuleDescriptor.Version parse(String version) {
        return ModuleDescriptor.Version.parse(version.startsWith("v") ? version.substring(1) : version);
    }

    /** Positive if this is the newer: 1.10 is newer than 1.9, and 1.0 than 1.0-SNAPSHOT. */
    int compareVersion(Descriptor other) {
        return parse(version).compareTo(parse(other.version));
    }

    /** Refuses a plugin that asks for what this Cardhouse cannot give. */
    void requireLoadable() throws Refusal {
        ApiVersion.require(requires);
        if (!dependencies.isEmpty()) {
            throw new Refusal(
                    "It depends on other plugins (Plugin-Dependencies: " + dependencies
                            + "), and each plugin must stand alone.",
                    "Ask its author for a jar that holds all it needs.",
                    "Remove that line, and put the classes that it needs in the jar.");
        }
    }
}
