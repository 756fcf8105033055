package dev.cardhouse.specimens;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardhouse.engine.cards.Cards;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;

/** A deck as a player might bring it. Each card is one flat colour, by which a test can tell it. */
public final class TestDeck {
    private final Map<String, byte[]> files = new TreeMap<>();

    public static int colour(int card) {
        return 0xff400080 | (card << 10);
    }

    public static byte[] png(int width, int height, int colour) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        int[] row = new int[width];
        Arrays.fill(row, colour);
        image.setRGB(0, 0, width, height, row, 0, 0);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static String svg(String body) {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 50 70'>"
                + body + "</svg>";
    }

    public static String flat(int colour) {
        return "<rect width='50' height='70' fill='#%06x'/>".formatted(colour & 0xffffff);
    }

    /** All 52 faces, named by a pattern such as {@code cards/%s.png}. */
    public TestDeck faces(String pattern) {
        for (int card = 0; card < Cards.FACES; card++) {
            byte[] image =
                    pattern.endsWith("svg") ? svg(flat(colour(card))).getBytes(UTF_8) : png(10, 14, colour(card));
            with(pattern.formatted(Cards.code(card)), image);
        }
        return this;
    }

    public TestDeck with(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    public TestDeck with(String path, String text) {
        return with(path, text.getBytes(UTF_8));
    }

    public TestDeck without(String... paths) {
        Arrays.stream(paths).forEach(files::remove);
        return this;
    }

    /** As a zip if the name says so, or else as a folder. */
    public Path writeTo(Path path) throws IOException {
        Files.createDirectories(path.getParent());
        if (path.toString().endsWith(".zip")) {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
                for (Map.Entry<String, byte[]> file : files.entrySet()) {
                    zip.putNextEntry(new ZipEntry(file.getKey()));
                    zip.write(file.getValue());
                }
            }
        } else {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Files.createDirectories(path.resolve(file.getKey()).getParent());
                Files.write(path.resolve(file.getKey()), file.getValue());
            }
        }
        return path;
    }
}
