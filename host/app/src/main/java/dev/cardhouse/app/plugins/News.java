package dev.cardhouse.app.plugins;

import dev.cardhouse.app.plugins.PluginStatus.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says what has changed between one look at the plugins and the next: in the log, and in sentences for the player. */
final class News {
    private static final Logger LOG = LoggerFactory.getLogger(News.class);

    private Set<PluginStatus> known = new HashSet<>();
    private @Nullable Map<String, String> versions;

    /** Logs each new problem, and returns what the player should hear. */
    List<String> since(List<PluginStatus> statuses) {
        List<PluginStatus> troubled = new ArrayList<>();
        List<String> arrivals = new ArrayList<>();
        Map<String, String> now = new HashMap<>();
        for (PluginStatus status : statuses) {
            boolean fresh = !known.contains(status);
            if (fresh && status.problem().isPresent()) {
                LOG.warn("{}: {}", status.jar(), status.problem().get());
            }
            if (fresh && status.state() == State.FAILED) {
                troubled.add(status);
            }
            if (status.state() == State.READY) {
                now.put(status.id(), status.version());
                arrival(status).ifPresent(arrivals::add);
            } else if (status.state() == State.LOADING && versions == null) {
                // It was there from the start, so it is no news when it is ready.
                now.putIfAbsent(status.id(), status.version());
            }
        }
        known = new HashSet<>(statuses);
        versions = now;
        List<String> sentences = new ArrayList<>();
        if (!arrivals.isEmpty()) {
            sentences.add(arrivals.size() == 1 ? arrivals.get(0) : arrivals.size() + " plugins were loaded.");
        }
        if (!troubled.isEmpty()) {
            sentences.add(trouble(troubled));
        }
        return sentences;
    }

    /** Makes it news again if this jar fails as it did before. */
    void forget(Path jar) {
        known.removeIf(status -> status.jar().equals(jar));
    }

    private Optional<String> arrival(PluginStatus status) {
        if (versions == null || status.version().equals(versions.get(status.id()))) {
            return Optional.empty();
        }
        return Optional.of(
                versions.containsKey(status.id())
                        ? status.title() + " is now at version " + status.version() + "."
                        : "New in the Game menu: " + String.join(", ", status.games()) + ".");
    }

    private static String trouble(List<PluginStatus> failed) {
        PluginStatus first = failed.get(0);
        if (failed.size() == 1) {
            return "The plugin " + first.fileName() + " is left out. "
                    + first.problem().orElseThrow().cause();
        }
        List<String> names =
                failed.stream().limit(3).map(PluginStatus::fileName).toList();
        return failed.size() + " plugins are left out: " + String.join(", ", names)
                + (failed.size() > names.size() ? " and more" : "") + ". The Plugins dialog says why.";
    }
}
