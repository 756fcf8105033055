package dev.cardhouse.app.window.commands;

import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.KeyStroke;

/** Sees each key before any window does: lets letter keys work in layouts without Latin letters, and quits from any dialog. */
public record GlobalKeys(KeyStroke quitKey, Runnable quit) implements KeyEventDispatcher {
    private static final String LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM";

    /** What the same keys are in Russian, Ukrainian, Greek, Hebrew and Arabic. A space is a key with no letter. */
    private static final List<String> LAYOUTS = List.of(
            "йцукенгшщзфывапролдячсмить",
            "йцукенгшщзфівапролдячсмить",
            " ςερτυθιοπασδφγηξκλζχψωβνμ",
            "  קראטוןםפשדגכעיחלךזסבהנמצ",
            "ضصثقفغعهخحشسيبلاتنمئءؤر ىة");

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        // X11 has no key code for such a key. Only the code changes, so text fields still get the letter typed.
        if (event.getKeyCode() == KeyEvent.VK_UNDEFINED && event.getID() != KeyEvent.KEY_TYPED) {
            event.setKeyCode(latinKey(event.getExtendedKeyCode()));
        }
        boolean quits = KeyStroke.getKeyStrokeForEvent(event).equals(quitKey);
        if (quits) {
            quit.run();
        }
        return quits;
    }

    /** The Latin letter on the key with this extended code, or no key code. */
    static int latinKey(int extended) {
        for (String layout : LAYOUTS) {
            for (int i = 0; i < layout.length(); i++) {
                if (layout.charAt(i) != ' ' && KeyEvent.getExtendedKeyCodeForChar(layout.charAt(i)) == extended) {
                    return extended == KeyEvent.VK_UNDEFINED ? extended : LATIN.charAt(i);
                }
            }
        }
        return KeyEvent.VK_UNDEFINED;
    }
}
