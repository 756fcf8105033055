package dev.cardhouse.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;

/**
 * A file in a plugins folder at one moment.
 *
 * @param stamp one word that changes whenever the file does
 */
record PluginFile(Path path, boolean bundled, String stamp, long modified) {
    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

    /** The jars in a folder, and the zips that a player may have taken for plugins. A missing folder has none. */
    static List<PluginFile> in(Path folder, boolean bundled) {
        List<PluginFile> files = new ArrayList<>();
        for (Path path : FileChores.list(folder)) {
            String name = path.getFileName().toString().toLowerCase(Locale.ROOT);
            if (!name.startsWith(".") && (name.endsWith(".jar") || name.endsWith(".zip"))) {
                try {
                    files.add(of(path, bundled));
                } catch (IOException e) {
                    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                        files.add(new PluginFile(path, bundled, "unreadable", 0));
                    }
                }
            }
        }
        return files;
    }

    static PluginFile of(Path path, boolean bundled) throws IOException {
        BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
        // A reproducible build can give two versions one size and one date; the inode's own time still moves.
        FileTime changed = UNIX ? (FileTime) Files.getAttribute(path, "unix:ctime") : file.creationTime();
        long modified = file.lastModifiedTime().toMillis();
        String stamp = file.size() + "-" + modified + "-" + changed.to(TimeUnit.MICROSECONDS);
        return new PluginFile(path, bundled, stamp, modified);
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    /** Names the path in a way that is safe in a file name. */
    String key() {
        CRC32 sum = new CRC32();
        sum.update(path.toString().getBytes(UTF_8));
        return Long.toHexString(sum.getValue());
    }
}
