package dev.cardhouse.app.window.games;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.Dialogs;
import java.awt.Frame;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Asks for a record's file, starting in the folder that was last used. */
final class RecordChooser {
    private static final String EXTENSION = "cardhouse";

    private final Frame frame;
    private @Nullable File folder;

    RecordChooser(Frame frame) {
        this.frame = frame;
    }

    Optional<Path> toOpen() {
        return ask(new JFileChooser(folder), text("games.open.title"));
    }

    Optional<Path> toOpenIn(Path elsewhere) {
        File usual = folder;
        Optional<Path> chosen = ask(new JFileChooser(elsewhere.toFile()), text("games.open.title"));
        folder = usual;
        return chosen;
    }

    Optional<Path> toSave(String name) {
        JFileChooser chooser = new JFileChooser(folder) {
            private static final long serialVersionUID = 1;

            @Override
            public void approveSelection() {
                File typed = getSelectedFile();
                File file = typed.getName().contains(".") ? typed : new File(typed + "." + EXTENSION);
                if (!file.exists()
                        || Dialogs.confirm(
                                this,
                                text("games.save.title"),
                                text("games.save.exists", file),
                                text("games.save.replace"))) {
                    setSelectedFile(file);
                    super.approveSelection();
                }
            }
        };
        chooser.setDialogType(JFileChooser.SAVE_DIALOG);
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), name + "." + EXTENSION));
        return ask(chooser, text("games.save.title"));
    }

    private Optional<Path> ask(JFileChooser chooser, String title) {
        chooser.setDialogTitle(title);
        chooser.setFileFilter(new FileNameExtensionFilter(text("games.record.filter"), EXTENSION, "txt"));
        if (chooser.showDialog(frame, null) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        return Optional.of(chooser.getSelectedFile().toPath());
    }
}
