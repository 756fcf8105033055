package dev.cardhouse.app.store;

import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.compile.CompiledGame;
import dev.cardhouse.engine.record.GameRecord;
import dev.cardhouse.engine.record.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that outlasts a run. One thread does the disk work, in the order that it was asked for, so every method but
 * {@link #open} and {@link #close} is safe on the event thread. Trouble with the disk becomes a warning, and play goes on.
 */
public final class Store implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 10;

    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> new Thread(work, "store"));
    private final Disk disk;
    private final Settings settings;
    private final Saves saves;
    private final StatisticsFile ledger;
    private @Nullable Waiting last;

    /** A save that has not begun. While it is last in the queue, a later state of its sitting takes its place. */
    private static final class Waiting {
        Sitting sitting;

        Waiting(Sitting sitting) {
            this.sitting = sitting;
        }
    }

    private Store(Disk disk) {
        this.disk = disk;
        settings = new Settings(disk, this::later);
        saves = new Saves(disk);
        ledger = new StatisticsFile(disk);
    }

    /**
     * Reads the settings, and nothing else.
     *
     * @param warnings takes whole sentences for the player, on any thread
     */
    public static Store open(DataFolder data, Consumer<String> warnings) {
        Store store = new Store(new Disk(data, warnings));
        store.settings.load();
        return store;
    }

    public Settings settings() {
        return settings;
    }

    /**
     * The game's sitting in progress. A save that cannot be resumed is kept, and warned of. If it is the plugin that
     * fails, so does the future, and the save stays where it is.
     */
    public CompletableFuture<Optional<Sitting>> resume(CompiledGame game) {
        return ask(() -> saves.resume(game));
    }

    /** Call it after every change. It also books a win, once. */
    public synchronized void save(Sitting sitting) {
        // The win goes first: after a crash between the two, winning again books nothing new.
        sitting.win(Instant.now()).ifPresent(win -> later(() -> ledger.book(win)));
        if (last != null && last.sitting.id().equals(sitting.id())) {
            last.sitting = sitting;
            return;
        }
        Waiting waiting = new Waiting(sitting);
        later(() -> saves.save(begin(waiting)));
        last = waiting;
    }

    private synchronized Sitting begin(Waiting waiting) {
        if (last == waiting) {
            last = null;
        }
        return waiting.sitting;
    }

    /** The player gives it up for another deal. That is a loss if a move was ever made and it was never won. */
    public void leave(Sitting sitting) {
        Instant now = Instant.now();
        later(() -> {
            sitting.win(now).or(() -> sitting.loss(now)).ifPresent(ledger::book);
            saves.forget(sitting);
        });
    }

    /** Keeps a game in progress as a record file, so that another may take its place. It fails if the disk does. */
    public CompletableFuture<Path> setAside(Sitting sitting) {
        return ask(() -> {
            try {
                Path kept = saves.keep(sitting);
                saves.forget(sitting);
                return kept;
            } catch (IOException e) {
                disk.cannotWrite(e);
                throw new UncheckedIOException(e);
            }
        });
    }

    /**
     * Reads a file of one record, and blocks. A game that was set aside goes on as the sitting that it was, and still
     * counts; any other record never does.
     */
    public Sitting read(Path file, Catalog catalog) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            GameRecord record = new RecordReader(in, catalog).only();
            boolean kept = file.toAbsolutePath()
                    .normalize()
                    .startsWith(disk.data().kept().normalize());
            return Sitting.of(record).filter(sitting -> kept).orElseGet(() -> Sitting.opened(record.play()));
        }
    }

    /** Writes a file that the player has named, replacing it whole or not at all. It fails with the disk's own reason. */
    public CompletableFuture<Path> export(Path file, String text) {
        return ask(() -> {
            try {
                Disk.replace(file, text);
                return file;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** The games that have a save, the most recently played first. */
    public CompletableFuture<List<String>> savedGameIds() {
        return ask(saves::gameIds);
    }

    /** Every finished sitting of every game, oldest first. */
    public CompletableFuture<List<Result>> results() {
        return ask(ledger::results);
    }

    private synchronized <T> CompletableFuture<T> ask(Supplier<T> question) {
        last = null;
        return writer.isShutdown()
                ? CompletableFuture.failedFuture(new RejectedExecutionException("The store is closed."))
                : CompletableFuture.supplyAsync(question, writer);
    }

    private synchronized void later(Runnable work) {
        last = null;
        if (!writer.isShutdown()) {
            writer.execute(work);
        }
    }

    /** Waits for what is still to be written, tries once more whatever failed, and ignores later calls. */
    @Override
    public void close() {
        synchronized (this) {
            later(() -> {
                ledger.flush();
                saves.close();
                settings.flush();
            });
            writer.shutdown();
        }
        try {
            writer.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
