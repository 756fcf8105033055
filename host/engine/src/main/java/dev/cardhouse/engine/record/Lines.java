package dev.cardhouse.engine.record;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Cuts bytes into lines in fixed memory. The encoding is judged afresh at each line, since files that were saved in
 * different ways get joined into one stream.
 */
final class Lines {
    /** In bytes. A longer line comes in pieces, each marked {@link #wasCut()}. */
    static final int LONGEST = 256 * 1024;

    private static final int SNIFFED = 512;

    private final InputStream in;
    private byte[] buffer = new byte[8192];
    private int start;
    private int end;
    private boolean ended;
    private int width = 1;
    private boolean bigEndian;
    private boolean afterReturn;
    private boolean cut;
    private int number;
    private long consumed;

    Lines(InputStream in) {
        this.in = in;
    }

    /** The number of the last line read. */
    int number() {
        return number;
    }

    /** How many bytes are read, with UTF-16 and UTF-32 counted by the character. */
    long consumed() {
        return consumed;
    }

    boolean wasCut() {
        return cut;
    }

    @Nullable
    String next() throws IOException {
        if (afterReturn && has(width) && unit(0) == '\n') {
            take(width);
        }
        if (!cut) {
            sniff();
        }
        if (!has(width)) {
            return null;
        }
        number += cut || number == Integer.MAX_VALUE ? 0 : 1;
        int length = 0;
        int ending = 0;
        while (length < LONGEST && has(length + width) && (ending = endingAt(length)) == 0) {
            length += width;
        }
        cut = length >= LONGEST;
        afterReturn = ending > 0 && unit(length) == '\r';
        String line = decode(length);
        take(length + ending);
        return line;
    }

    /** The length of the line ending at this offset, if there is one. */
    private int endingAt(int offset) throws IOException {
        int unit = unit(offset);
        if (unit == '\n' || unit == '\r' || unit == 0x0B || unit == '\f') {
            return width;
        } else if (width > 1) {
            return unit == 0x85 || unit == 0x2028 || unit == 0x2029 ? width : 0;
        } else if (unit == 0xC2) {
            return has(offset + 2) && at(offset + 1) == 0x85 ? 2 : 0;
        }
        return unit == 0xE2 && has(offset + 3) && at(offset + 1) == 0x80 && (at(offset + 2) | 1) == 0xA9 ? 3 : 0;
    }

    private void sniff() throws IOException {
        has(4);
        if (startsWith(0xEF, 0xBB, 0xBF) || (width > 1 && startsWith('c', 'a', 'r', 'd'))) {
            use(1, false);
        } else if (startsWith(0xFF, 0xFE)) {
            use(startsWith(0xFF, 0xFE, 0, 0) ? 4 : 2, false);
        } else if (startsWith(0xFE, 0xFF) || startsWith(0, 0, 0xFE, 0xFF)) {
            use(at(0) == 0 ? 4 : 2, true);
        } else if (width == 1) {
            sniffUnmarked(Math.min(end - start, number == 0 ? SNIFFED : 4));
        }
    }

    // With no byte-order mark, UTF-16 shows as Latin letters whose other byte is always zero.
    private void sniffUnmarked(int length) {
        int low = 0;
        int high = 0;
        for (int i = 0; i + 1 < length; i += 2) {
            low += at(i) != 0 && at(i + 1) == 0 ? 1 : 0;
            high += at(i) == 0 && at(i + 1) != 0 ? 1 : 0;
        }
        if (Math.max(low, high) * 4 > length) {
            use(2, high > low);
        }
    }

    private void use(int bytes, boolean highByteFirst) {
        width = bytes;
        bigEndian = highByteFirst;
    }

    private String decode(int length) {
        if (width == 4) {
            return new String(buffer, start, length, Charset.forName(bigEndian ? "UTF-32BE" : "UTF-32LE"));
        } else if (width == 2) {
            return new String(buffer, start, length, bigEndian ? UTF_16BE : UTF_16LE);
        }
        String line = new String(buffer, start, length, UTF_8);
        return line.indexOf('\uFFFD') < 0 || isUtf8(length)
                ? line
                : new String(buffer, start, length, Charset.forName("windows-1252"));
    }

    private boolean isUtf8(int length) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(buffer, start, length));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private boolean startsWith(int... bytes) {
        for (int i = 0; i < bytes.length; i++) {
            if (start + i >= end || at(i) != bytes[i]) {
                return false;
            }
        }
        return true;
    }

    private int unit(int offset) {
        int unit = 0;
        for (int i = 0; i < width; i++) {
            unit = unit << 8 | at(offset + (bigEndian ? i : width - 1 - i));
        }
        return unit;
    }

    private int at(int offset) {
        return Byte.toUnsignedInt(buffer[start + offset]);
    }

    private void take(int bytes) {
        start += bytes;
        consumed += bytes / width;
    }

    private boolean has(int bytes) throws IOException {
        while (end - start < bytes && !ended) {
            if (end == buffer.length) {
                byte[] room = start < buffer.length / 2 ? new byte[buffer.length * 2] : buffer;
                System.arraycopy(buffer, start, room, 0, end - start);
                buffer = room;
                end -= start;
                start = 0;
            }
            int read = in.read(buffer, end, buffer.length - end);
            ended = read < 0;
            end += Math.max(read, 0);
        }
        return end - start >= bytes;
    }
}
