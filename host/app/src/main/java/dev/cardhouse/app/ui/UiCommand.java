package dev.cardhouse.app.ui;

import dev.cardhouse.themes.Icons;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.StringJoiner;
import javax.swing.AbstractAction;
import javax.swing.JButton;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** Something the player can ask for, from a menu, a button or a key. */
public final class UiCommand extends AbstractAction {
    private static final long serialVersionUID = 1;

    private final String id;
    private final String label;
    private final Runnable action;

    /** An ampersand in the label goes before its mnemonic. */
    public UiCommand(String id, String label, Runnable action) {
        super(label.replace("&", ""));
        this.id = id;
        this.label = label.replace("&", "");
        this.action = action;
        int mnemonic = label.indexOf('&');
        if (mnemonic >= 0) {
            putValue(MNEMONIC_KEY, KeyEvent.getExtendedKeyCodeForChar(label.charAt(mnemonic + 1)));
            putValue(DISPLAYED_MNEMONIC_INDEX_KEY, mnemonic);
        }
    }

    /** A key with Ctrl, or on macOS with Cmd. */
    public static KeyStroke shortcut(int key, boolean shift) {
        int mask = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
        return KeyStroke.getKeyStroke(key, mask | (shift ? InputEvent.SHIFT_DOWN_MASK : 0));
    }

    public UiCommand key(int key) {
        return key(KeyStroke.getKeyStroke(key, 0));
    }

    public UiCommand key(KeyStroke stroke) {
        putValue(ACCELERATOR_KEY, stroke);
        return this;
    }

    public UiCommand shortcut(int key) {
        return key(shortcut(key, false));
    }

    public UiCommand icon(Icons icon) {
        putValue(LARGE_ICON_KEY, icon.icon());
        return this;
    }

    public JMenuItem menuItem() {
        JMenuItem item = new JMenuItem(this);
        item.setName(id);
        return item;
    }

    /** A button that leaves the keyboard with the table. */
    public JButton toolButton(boolean labelled) {
        JButton button = new JButton(this);
        button.setName(id + "Button");
        button.setText(labelled ? label.replace("…", "") : "");
        button.setMnemonic(0);
        button.setIconTextGap(6);
        button.setFocusable(false);
        button.setToolTipText(tip());
        button.getAccessibleContext().setAccessibleName(label);
        return button;
    }

    /** A button in a notice. */
    public JButton noticeButton() {
        JButton button = new JButton(label);
        button.setName(id + "Offer");
        button.setRequestFocusEnabled(false);
        button.setToolTipText(getValue(ACCELERATOR_KEY) == null ? null : tip());
        button.addActionListener(this);
        return button;
    }

    public void run() {
        action.run();
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }

    private String tip() {
        String name = label.replace("…", "");
        if (!(getValue(ACCELERATOR_KEY) instanceof KeyStroke stroke)) {
            return name;
        }
        StringJoiner keys = new StringJoiner("+", name + " (", ")");
        if (stroke.getModifiers() != 0) {
            keys.add(InputEvent.getModifiersExText(stroke.getModifiers()));
        }
        return keys.add(KeyEvent.getKeyText(stroke.getKeyCode())).toString();
    }
}
