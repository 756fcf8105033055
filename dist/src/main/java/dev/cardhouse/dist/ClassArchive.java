package dev.cardhouse.dist;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * Makes the class data sharing (CDS) archive that the next start will use. An archive fits one Java and one set of jars
 * in one place, so the zip cannot carry it.
 */
public final class ClassArchive {
    /** Long enough for the window to have opened and dealt. */
    private static final int DELAY_SECONDS = 4;

    private static final long ABANDONED_AFTER_MILLIS = TimeUnit.MINUTES.toMillis(10);

    /** Only a full build makes it. */
    private static final String LIST = "cardhouse.classlist";

    private ClassArchive() {}

    /** Makes the archive of the installation given, inside it. The build and the installer call this. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path home = Paths.get(args[0]);
        make(home, home.resolve("lib").resolve("cardhouse.jsa"));
    }

    /** Acts on the launcher's properties: the archive that it passed to Java, and where a new one belongs. */
    static void renewIfUnused() {
        String cache = System.getProperty("cardhouse.archive.cache");
        boolean used = System.getProperty("cardhouse.archive") != null
                && System.getProperty("java.vm.info", "").contains("sharing");
        if (cache != null && !used) {
            Thread thread = new Thread(() -> renew(cache), "class-archive");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void renew(String cache) {
        try {
            TimeUnit.SECONDS.sleep(DELAY_SECONDS);
            make(Paths.get(System.getProperty("cardhouse.home")), Paths.get(cache));
        } catch (IOException | InterruptedException | RuntimeException e) {
            LoggerFactory.getLogger(ClassArchive.class)
                    .info("Starts will be slower without a class archive: {}", e.toString());
        }
    }

    /** The archive takes its name only once it is whole, so neither a kill nor a second process can break it. */
    static void make(Path home, Path archive) throws IOException, InterruptedException {
        Path lib = home.resolve("lib");
        if (!Files.exists(lib.resolve(LIST))) {
            throw new IOException("this build has no " + LIST);
        }
        Path folder = Files.createDirectories(archive.toAbsolutePath().getParent());
        sweep(folder);
        Path draft = Files.createTempFile(folder, "cardhouse", ".draft");
        Path list = Files.createTempFile(folder, "cardhouse", ".draft");
        draft.toFile().deleteOnExit();
        list.toFile().deleteOnExit();
        try {
            List<String> lines = Files.readAllLines(lib.resolve(LIST));
            lines.removeIf(line -> line.startsWith("@lambda-proxy ") && !hasLambdas(line.split(" ", 3)[1]));
            dump(lib, Files.write(list, lines), draft);
            // Java leaves it read-only, and Windows would not replace it then.
            draft.toFile().setWritable(true);
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
            Files.deleteIfExists(list);
        }
    }

    /** The list may come from another Java, and 21.0.2 crashes on a lambda of a class that has none in its own. */
    private static boolean hasLambdas(String className) {
        InputStream code = ClassLoader.getSystemResourceAsStream(className + ".class");
        if (code == null) {
            return false;
        }
        try (Scanner scanner = new Scanner(code, "ISO-8859-1")) {
            return scanner.findWithinHorizon("BootstrapMethods", 0) != null;
        }
    }

    private static void dump(Path lib, Path list, Path draft) throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Paths.get(System.getProperty("java.home"), "bin", "java")
                                .toString(),
                        "-Xshare:dump",
                        "-Xlog:disable",
                        "-XX:-UsePerfData",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + draft,
                        "-cp",
                        lib.resolve("cardhouse.jar").toString())
                .redirectErrorStream(true)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(java::destroyForcibly));
        // Unread, its warnings of classes that have gone could fill the pipe.
        byte[] unread = new byte[4096];
        while (java.getInputStream().read(unread) >= 0) {}
        if (java.waitFor() != 0 || Files.size(draft) == 0) {
            throw new IOException("java -Xshare:dump ended with status " + java.exitValue());
        }
    }

    /** Clears away what killed processes left. */
    private static void sweep(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, "cardhouse*.draft")) {
            for (Path draft : drafts) {
                if (System.currentTimeMillis() - draft.toFile().lastModified() > ABANDONED_AFTER_MILLIS) {
                    Files.deleteIfExists(draft);
                }
            }
        }
    }
}
