package dev.cardhouse.themes.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the build has drawn, kept among the classes. Images are raw pixels, which the jar compresses: decoding a PNG with
 * cold code is slow. Classes that an IDE compiled have none of it, so each caller can also draw for itself.
 */
public final class Prerendered {
    private static final String FOLDER = "prerendered/";

    private Prerendered() {}

    public static Optional<List<BufferedImage>> images(String name) {
        return read(name + ".pixels").map(Prerendered::decode);
    }

    /** The images are of one size, and of the type that {@link Images#transparent} makes. */
    public static void store(Path classes, String name, List<BufferedImage> images) throws IOException {
        write(classes, name + ".pixels", encode(images));
    }

    static byte[] encode(List<BufferedImage> images) {
        int width = images.get(0).getWidth();
        int height = images.get(0).getHeight();
        ByteBuffer bytes = ByteBuffer.allocate((2 + images.size() * width * height) * Integer.BYTES);
        IntBuffer out = bytes.asIntBuffer().put(width).put(height);
        for (BufferedImage image : images) {
            out.put((int[]) image.getRaster().getDataElements(0, 0, width, height, null));
        }
        return bytes.array();
    }

    static List<BufferedImage> decode(ByteBuffer bytes) {
        IntBuffer in = bytes.asIntBuffer();
        int width = in.get();
        int height = in.get();
        int[] pixels = new int[width * height];
        List<BufferedImage> images = new ArrayList<>();
        while (in.hasRemaining()) {
            in.get(pixels);
            BufferedImage image = Images.transparent(width, height);
            image.getRaster().setDataElements(0, 0, width, height, pixels);
            images.add(image);
        }
        return images;
    }

    static Optional<ByteBuffer> read(String file) {
        try (InputStream in = Prerendered.class.getResourceAsStream(FOLDER + file)) {
            return in == null ? Optional.empty() : Optional.of(ByteBuffer.wrap(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }

    static void write(Path classes, String file, byte[] bytes) throws IOException {
        Path path = classes.resolve(Prerendered.class.getPackageName().replace('.', '/'))
                .resolve(FOLDER + file);
        Files.createDirectories(path.getParent());
        Files.write(path, bytes);
    }
}
