package dev.cardhouse.specimens;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Hears from each {@link Specimen} as its code first runs in this process. */
public final class Sightings extends Handler implements AutoCloseable {
    private final Logger channel = Logger.getLogger(Specimen.CHANNEL);
    private final List<String> ids = new CopyOnWriteArrayList<>();
    private final List<WeakReference<Object>> loaders = new CopyOnWriteArrayList<>();

    public Sightings() {
        channel.setLevel(Level.FINE);
        channel.addHandler(this);
    }

    public List<String> ids() {
        return List.copyOf(ids);
    }

    /** The loader of the last that was seen. */
    public ClassLoader lastLoader() {
        return (ClassLoader) loaders.get(loaders.size() - 1).get();
    }

    /** How many of their class loaders outlive a collection. */
    public long survivors() {
        System.gc();
        return loaders.stream().filter(loader -> !loader.refersTo(null)).count();
    }

    @Override
    public void publish(LogRecord sighting) {
        loaders.add(new WeakReference<>(sighting.getParameters()[0]));
        ids.add(sighting.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        channel.removeHandler(this);
    }
}
