package dev.cardhouse.app.window.games;

import dev.cardhouse.app.store.Failures;
import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.app.store.Store;
import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.record.RecordException;
import dev.cardhouse.engine.record.RecordReader;
import dev.cardhouse.engine.record.RecordWriter;
import java.awt.Frame;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.swing.SwingUtilities;

/** Records on their way to and from files and the clipboard. A bad one leaves the table as it is. */
public final class RecordTransfer {
    private interface Source {
        Sitting read(Catalog catalog) throws IOException, UnsupportedFlavorException;
    }

    private final Frame frame;
    private final Store store;
    private final GameSwitcher switcher;
    private final RecordChooser chooser;
    private final LatestTask reading = new LatestTask("reading");

    public RecordTransfer(Frame frame, Store store, GameSwitcher switcher) {
        this.store = store;
        this.frame = frame;
        this.switcher = switcher;
        chooser = new RecordChooser(frame);
    }

    public void choose() {
        chooser.toOpen().ifPresent(this::open);
    }

    public void chooseIn(Path folder) {
        reading.start(() -> Files.isDirectory(folder), exists -> {
            if (exists) {
                chooser.toOpenIn(folder).ifPresent(this::open);
            } else {
                Dialogs.tell(frame, "Open record", "No game has been put aside.");
            }
        });
    }

    public void open(Path file) {
        load(String.valueOf(file.getFileName()), catalog -> store.read(file, catalog));
    }

    public void read(String text) {
        load("The dropped text", catalog -> fromText(text, catalog));
    }

    public void paste() {
        load("The pasted text", catalog -> fromText((String) clipboard().getData(DataFlavor.stringFlavor), catalog));
    }

    public void copy(Session session) {
        clipboard().setContents(new StringSelection(RecordWriter.write(session.play())), null);
        session.say("Copied the record of this game.");
    }

    public void saveAs(Session session) {
        Play play = session.play();
        String deal = play.deal().isPresent() ? "-" + play.deal().getAsLong() : "";
        chooser.toSave(play.rules().info().id() + deal).ifPresent(file -> write(play, file, session));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are told.
    private void write(Play play, Path file, Session session) {
        store.export(file, RecordWriter.write(play))
                .whenComplete((written, failure) -> SwingUtilities.invokeLater(() -> {
                    if (failure == null) {
                        session.say("Saved as " + file + ".");
                    } else if (failure.getCause() instanceof UncheckedIOException disk) {
                        String why = Failures.reason(Objects.requireNonNull(disk.getCause()));
                        Dialogs.tell(frame, "Save record", file + " could not be saved: " + why + ".");
                    } else {
                        throw new IllegalStateException(failure);
                    }
                }));
    }

    private static Sitting fromText(String text, Catalog catalog) {
        return Sitting.opened(RecordReader.readOne(text, catalog));
    }

    private void load(String name, Source source) {
        reading.start(
                () -> {
                    try {
                        Sitting sitting = source.read(switcher.wholeCatalog());
                        return (Runnable) () -> switcher.open(sitting);
                    } catch (RecordException e) {
                        return refusal(name + " cannot be opened.\n\nLine " + e.line() + ": " + e.getMessage());
                    } catch (IOException e) {
                        return refusal(name + " could not be read: " + Failures.reason(e) + ".");
                    } catch (UnsupportedFlavorException e) {
                        return refusal("The clipboard holds no text. Copy a record, and paste again.");
                    }
                },
                Runnable::run);
    }

    private Runnable refusal(String message) {
        return () -> Dialogs.tell(frame, "Open record", message);
    }

    private Clipboard clipboard() {
        return frame.getToolkit().getSystemClipboard();
    }
}
