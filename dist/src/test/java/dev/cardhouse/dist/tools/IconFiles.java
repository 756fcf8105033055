package dev.cardhouse.dist.tools;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cardhouse.themes.AppIcon;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes the app's icon into the folder given, in each platform's format. Both containers simply hold PNGs. */
public final class IconFiles {
    private static final List<Integer> WINDOWS_SIZES = List.of(16, 24, 32, 48, 64, 256);
    private static final List<MacIcon> MAC_ICONS = List.of(
            new MacIcon("ic11", 32),
            new MacIcon("ic12", 64),
            new MacIcon("ic07", 128),
            new MacIcon("ic08", 256),
            new MacIcon("ic09", 512),
            new MacIcon("ic10", 1024));

    private record MacIcon(String type, int size) {}

    private IconFiles() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Files.write(folder.resolve("cardhouse.png"), png(128));
        Files.write(folder.resolve("cardhouse.ico"), ico());
        Files.write(folder.resolve("cardhouse.icns"), icns());
    }

    private static byte[] png(int size) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(AppIcon.image(size), "png", bytes);
        return bytes.toByteArray();
    }

    private static byte[] ico() throws IOException {
        ByteBuffer index = ByteBuffer.allocate(6 + 16 * WINDOWS_SIZES.size()).order(ByteOrder.LITTLE_ENDIAN);
        index.putShort((short) 0).putShort((short) 1).putShort((short) WINDOWS_SIZES.size());
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        for (int size : WINDOWS_SIZES) {
            byte[] png = png(size);
            // Width and height (0 means 256), no palette, one plane, 32 bits a pixel, length and offset.
            index.put((byte) size)
                    .put((byte) size)
                    .putShort((short) 0)
                    .putShort((short) 1)
                    .putShort((short) 32);
            index.putInt(png.length).putInt(index.capacity() + images.size());
            images.write(png);
        }
        return ByteBuffer.allocate(index.capacity() + images.size())
                .put(index.array())
                .put(images.toByteArray())
                .array();
    }

    private static byte[] icns() throws IOException {
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        for (MacIcon icon : MAC_ICONS) {
            images.write(chunk(icon.type(), png(icon.size())));
        }
        return chunk("icns", images.toByteArray());
    }

    private static byte[] chunk(String type, byte[] data) {
        int length = 8 + data.length;
        return ByteBuffer.allocate(length)
                .put(type.getBytes(US_ASCII))
                .putInt(length)
                .put(data)
                .array();
    }
}
