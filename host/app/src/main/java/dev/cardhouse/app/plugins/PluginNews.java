package dev.cardhouse.app.plugins;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.plugins.catalog.PluginStatus;
import dev.cardhouse.app.plugins.catalog.PluginStatus.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says what has changed between one look at the plugins and the next: in the log, and in sentences for the player. */
final class PluginNews {
    private static final Logger LOG = LoggerFactory.getLogger(PluginNews.class);
    private static final int NAMED = 3;

    private Set<PluginStatus> known = new HashSet<>();
    private @Nullable Map<String, String> versions;

    /** Logs each new problem, and returns what the player should hear. */
    List<String> since(List<PluginStatus> statuses) {
        List<PluginStatus> troubled = new ArrayList<>();
        List<String> arrivals = new ArrayList<>();
        Map<String, String> now = new HashMap<>();
        for (PluginStatus status : statuses) {
            if (!known.contains(status)) {
                status.problems()
                        .forEach(problem -> LOG.warn("{}: {}", status.file().path(), problem));
                if (status.hasFailure()) {
                    troubled.add(status);
                }
            }
            String version = status.metadata().version();
            if (status.isInUse()) {
                now.put(status.id(), version);
                if (versions != null && !version.equals(versions.get(status.id()))) {
                    arrivals.add(
                            versions.containsKey(status.id())
                                    ? text("plugins.news.upgraded", status.title(), version)
                                    : text("plugins.news.added", String.join(", ", status.games())));
                }
            } else if (status.state() == State.LOADING && versions == null) {
                // It was there from the start, so it is no news when it is ready.
                now.putIfAbsent(status.id(), version);
            }
        }
        known = new HashSet<>(statuses);
        versions = now;
        List<String> sentences =
                new ArrayList<>(arrivals.size() > 1 ? List.of(text("plugins.news.loaded", arrivals.size())) : arrivals);
        if (!troubled.isEmpty()) {
            sentences.add(trouble(troubled));
        }
        return sentences;
    }

    /** Makes it news again if this plugin fails as it did before. */
    void forget(Path path) {
        known.removeIf(status -> status.file().path().equals(path));
    }

    private static String trouble(List<PluginStatus> failed) {
        PluginStatus first = failed.get(0);
        if (failed.size() == 1) {
            String key = first.isInUse() ? "plugins.news.partlyLeftOut" : "plugins.news.leftOut";
            return text(key, first.file().name(), first.problems().get(0).cause());
        }
        String names =
                failed.stream().limit(NAMED).map(status -> status.file().name()).collect(Collectors.joining(", "));
        return text(
                failed.size() > NAMED ? "plugins.news.manyFailed" : "plugins.news.severalFailed", failed.size(), names);
    }
}
