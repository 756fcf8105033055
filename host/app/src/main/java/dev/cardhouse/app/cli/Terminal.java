package dev.cardhouse.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A command's three streams. Text is UTF-8 with {@code \n} everywhere, and is written at once. Safe for any thread. */
public final class Terminal {
    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    private final InputStream in;
    private final OutputStream out;
    private final OutputStream err;
    private boolean printedRecord;

    /** Whoever read the results has gone, as {@code head} does. The command should end, and say nothing. */
    static final class ReaderGone extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    /** The process's own streams. {@code System.out} would hide a failed write. */
    public static Terminal standard() {
        return new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
    }

    InputStream in() {
        return in;
    }

    /** Prints results. If they cannot be written it throws, and the command should let that through. */
    synchronized void print(String text) {
        try {
            out.write(text.getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            if (String.valueOf(e.getMessage()).contains("pipe") || outputIsPipe()) {
                throw new ReaderGone();
            }
            throw new BadInput("the results could not be written: " + e.getMessage());
        }
    }

    void println(String line) {
        print(line + "\n");
    }

    /** Prints a record, with a blank line between it and the one before. */
    synchronized void printRecord(String record) {
        print(printedRecord ? "\n" + record : record);
        printedRecord = true;
    }

    /** Prints exactly one line on standard error, whatever the text holds. */
    synchronized void error(String line) {
        try {
            err.write((line.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ") + "\n").getBytes(UTF_8));
            err.flush();
        } catch (IOException nowhereToSaySo) {
            // The exit status still tells.
        }
    }

    // The system words its errors in the user's language, so the message alone cannot be relied on.
    private static boolean outputIsPipe() {
        try {
            int type = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
            return false;
        }
    }
}
