package dev.cardhouse.app.window.session;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Something that tells its listeners, on the event thread, when it has changed. */
public abstract class Notifier {
    // A listener may make a component that listens too.
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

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
