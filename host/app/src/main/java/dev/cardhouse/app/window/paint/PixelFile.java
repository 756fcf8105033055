package dev.cardhouse.app.window.paint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import org.slf4j.LoggerFactory;

/**
 * Images of one size as raw pixels, since decoding a PNG with cold code costs much of what drawing it did. The header
 * holds the size and a checksum, which also covers a key: a file that is stale, torn or missing reads as nothing.
 */
final class PixelFile {
    private static final int HEADER_BYTES = 3 * Integer.BYTES;
    private static final int MOST_PIXELS_ACROSS = 1 << 14;
    private static final int ROWS_AT_A_TIME = 64;

    private final Path folder;
    private final Path file;
    private final int count;
    private final int type;

    /** The type is one of {@link BufferedImage}'s that has an int to a pixel. */
    PixelFile(Path folder, String name, int count, int type) {
        this.folder = folder;
        this.file = folder.resolve(name);
        this.count = count;
        this.type = type;
    }

    Optional<BufferedImage[]> read(String key) {
        try (FileChannel in = FileChannel.open(file)) {
            ByteBuffer header = headerOf(in);
            int width = header.getInt();
            int height = header.getInt();
            if (Math.min(width, height) < 1
                    || Math.max(width, height) > MOST_PIXELS_ACROSS
                    || in.size() != sizeFor(width, height)) {
                return Optional.empty();
            }
            Strip strip = new Strip(key, width);
            BufferedImage[] images = new BufferedImage[count];
            for (int i = 0; i < count; i++) {
                images[i] = new BufferedImage(width, height, type);
                for (int top = 0; top < height; top += ROWS_AT_A_TIME) {
                    strip.read(in, images[i], top);
                }
            }
            return header.getInt() == strip.sum() ? Optional.of(images) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Spares the disk if the file already holds just this. */
    void write(String key, BufferedImage... images) {
        int width = images[0].getWidth();
        int height = images[0].getHeight();
        try {
            Files.createDirectories(folder);
            try (FileChannel out = FileChannel.open(file, CREATE, READ, WRITE)) {
                Strip strip = new Strip(key, width);
                out.truncate(sizeFor(width, height)).position(HEADER_BYTES);
                for (BufferedImage image : images) {
                    for (int top = 0; top < height; top += ROWS_AT_A_TIME) {
                        strip.update(out, image, top);
                    }
                }
                ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
                header.putInt(width).putInt(height).putInt(strip.sum()).flip();
                if (!header.equals(headerOf(out))) {
                    out.write(header, 0);
                }
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(PixelFile.class).debug("Could not write {}", file, e);
        }
    }

    private long sizeFor(int width, int height) {
        return HEADER_BYTES + (long) count * width * height * Integer.BYTES;
    }

    private static ByteBuffer headerOf(FileChannel in) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
        in.position(0).read(header);
        return header.clear();
    }

    /** Carries a few rows between an image and the file, and sums all that has passed. */
    private static final class Strip {
        private final CRC32 sum = new CRC32();
        private final int[] pixels;
        private final ByteBuffer bytes;
        private final ByteBuffer onDisk;

        Strip(String key, int width) {
            sum.update((key + " " + width).getBytes(UTF_8));
            pixels = new int[width * ROWS_AT_A_TIME];
            bytes = ByteBuffer.allocate(pixels.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            onDisk = ByteBuffer.allocate(bytes.capacity());
        }

        void read(FileChannel in, BufferedImage image, int top) throws IOException {
            int rows = fit(image, top);
            in.read(bytes);
            bytes.rewind().asIntBuffer().get(pixels, 0, rows * image.getWidth());
            sum.update(bytes);
            image.getRaster().setDataElements(0, top, image.getWidth(), rows, pixels);
        }

        void update(FileChannel out, BufferedImage image, int top) throws IOException {
            int rows = fit(image, top);
            image.getRaster().getDataElements(0, top, image.getWidth(), rows, pixels);
            bytes.asIntBuffer().put(pixels, 0, rows * image.getWidth());
            sum.update(bytes);
            long at = out.position();
            out.read(onDisk.clear().limit(bytes.limit()), at);
            if (!onDisk.flip().equals(bytes.rewind())) {
                out.write(bytes, at);
            }
            out.position(at + bytes.limit());
        }

        int sum() {
            return (int) sum.getValue();
        }

        private int fit(BufferedImage image, int top) {
            int rows = Math.min(ROWS_AT_A_TIME, image.getHeight() - top);
            bytes.clear().limit(rows * image.getWidth() * Integer.BYTES);
            return rows;
        }
    }
}
