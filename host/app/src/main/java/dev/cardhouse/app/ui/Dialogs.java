package dev.cardhouse.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.KeyEvent;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;

/** Dialogs that behave alike: plain text, Esc to close, centred on the table. */
public final class Dialogs {
    private static final int TEXT_WIDTH = 400;

    private Dialogs() {}

    /** A dialog that is packed and placed but not yet shown. Tests find it by its name. */
    public static JDialog create(Window owner, String name, String title, JComponent content, boolean modal) {
        JDialog dialog =
                new JDialog(owner, title, modal ? Dialog.ModalityType.DOCUMENT_MODAL : Dialog.ModalityType.MODELESS);
        dialog.setName(name);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setContentPane(content);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        // Wrapped text knows its height only once the first pass has given it a width.
        dialog.pack();
        dialog.pack();
        dialog.setLocationRelativeTo(owner);
        return dialog;
    }

    public static void tell(Component owner, String title, String message) {
        JOptionPane.showMessageDialog(owner, wrapped(message), title, JOptionPane.WARNING_MESSAGE);
    }

    public static void inform(Component owner, String title, String message, Icon icon) {
        JOptionPane.showMessageDialog(owner, wrapped(message), title, JOptionPane.INFORMATION_MESSAGE, icon);
    }

    /** Asks before an action. Cancel has the focus, so that a stray key does no harm. */
    public static boolean confirm(Component owner, String title, String message, String action) {
        Object[] answers = {action, "Cancel"};
        int answer = JOptionPane.showOptionDialog(
                owner,
                wrapped(message),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                answers,
                answers[1]);
        return answer == 0;
    }

    private static JTextArea wrapped(String message) {
        JTextArea text = Plain.paragraph(message);
        text.setSize(UIScale.scale(TEXT_WIDTH), 1);
        text.setPreferredSize(text.getPreferredSize());
        return text;
    }
}
