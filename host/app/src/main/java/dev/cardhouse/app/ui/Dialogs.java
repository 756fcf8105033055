package dev.cardhouse.app.ui;

import static dev.cardhouse.engine.text.Messages.text;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.KeyEvent;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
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

    /** A button that closes the dialog that it is in. */
    public static JButton closer(String name, String label) {
        JButton button = new JButton(label);
        button.setName(name);
        button.addActionListener(
                event -> SwingUtilities.getWindowAncestor(button).dispose());
        return button;
    }

    public static void tell(Component owner, String title, String message) {
        JOptionPane.showMessageDialog(owner, body(message), title, JOptionPane.WARNING_MESSAGE);
    }

    public static void inform(Component owner, String title, String message, Icon icon) {
        JOptionPane.showMessageDialog(owner, body(message), title, JOptionPane.INFORMATION_MESSAGE, icon);
    }

    /** Asks before an action. Cancel has the focus, so that a stray key does no harm. */
    public static boolean confirm(Component owner, String title, String message, String action) {
        Object[] answers = {action, text("command.cancel")};
        int type = JOptionPane.QUESTION_MESSAGE;
        return JOptionPane.showOptionDialog(
                        owner, body(message), title, JOptionPane.DEFAULT_OPTION, type, null, answers, answers[1])
                == 0;
    }

    private static JComponent body(String message) {
        return Plain.wrapped(message, TEXT_WIDTH, TEXT_WIDTH);
    }
}
