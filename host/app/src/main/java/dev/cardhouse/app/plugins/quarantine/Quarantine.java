package dev.cardhouse.app.plugins.quarantine;

import dev.cardhouse.app.plugins.archive.FileSupport;
import dev.cardhouse.app.plugins.archive.PluginFile;
import dev.cardhouse.app.plugins.problem.Cause;
import dev.cardhouse.app.plugins.problem.PluginProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * What earlier runs learned about plugins. A note holds for one version of one file. Where the folder cannot be
 * written, nothing is remembered and nothing else changes.
 */
public final class Quarantine {
    /** In place of a game's class, for a fault of the whole plugin. */
    public static final String WHOLE_PLUGIN = "";

    private static final String NOTE = ".note";
    private static final String STAMP = "stamp";
    private static final String SUSPECT = "suspect";
    private static final String FAULT = "fault.";

    private final Path folder;

    public Quarantine(Path folder) {
        this.folder = folder;
    }

    /** What is not to be loaded, and why, by the game's class. */
    public Map<String, PluginProblem> faults(PluginFile file) {
        Properties note = read(file.key(), file.stamp());
        Map<String, PluginProblem> faults = new TreeMap<>();
        for (String name : note.stringPropertyNames()) {
            List<String> parts = List.of(note.getProperty(name).split("\n", -1));
            for (Cause kind : Cause.values()) {
                if (name.startsWith(FAULT) && parts.size() > 1 && kind.name().equals(parts.get(0))) {
                    PluginProblem problem = new PluginProblem(kind, parts.subList(2, parts.size()), parts.get(1));
                    faults.put(name.substring(FAULT.length()), problem);
                }
            }
        }
        return faults;
    }

    /** Leaves out one game, or the {@link #WHOLE_PLUGIN}, until its file changes or is {@link #release}d. */
    public void add(PluginFile file, String className, PluginProblem problem) {
        add(file.key(), file.stamp(), className, problem);
    }

    void add(String key, String stamp, String className, PluginProblem problem) {
        List<String> parts = new ArrayList<>(List.of(problem.kind().name(), problem.game()));
        parts.addAll(problem.details());
        write(key, stamp, FAULT + className, String.join("\n", parts));
    }

    public void release(PluginFile file) {
        FileSupport.delete(folder.resolve(file.key() + NOTE));
    }

    void suspect(String key, String stamp) {
        write(key, stamp, SUSPECT, "true");
    }

    /** Whether a run ended abruptly with this plugin in use. It says so once. */
    public synchronized boolean takeSuspicion(PluginFile file) {
        Properties note = read(file.key(), file.stamp());
        boolean suspect = note.remove(SUSPECT) != null;
        if (suspect) {
            FileSupport.writeCache(folder.resolve(file.key() + NOTE), note);
        }
        return suspect;
    }

    private Properties read(String key, String stamp) {
        Properties note = FileSupport.readCache(folder.resolve(key + NOTE));
        return stamp.equals(note.getProperty(STAMP)) ? note : new Properties();
    }

    private synchronized void write(String key, String stamp, String name, String value) {
        Properties note = read(key, stamp);
        note.setProperty(STAMP, stamp);
        note.setProperty(name, value);
        FileSupport.writeCache(folder.resolve(key + NOTE), note);
    }
}
