package dev.cardhouse.app.window.session;

import java.util.ArrayList;
import java.util.List;

/** Something that tells its listeners, on the event thread, when it has changed. */
public abstract class Notifier {
    private final List<Runnable> listeners = new ArrayList<>();

    public final void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public final void forget(Runnable listener) {
        listeners.remove(listener);
    }

    final void changed() {
        listeners.forEach(Runnable::run);
    }
}
