package dev.cardhouse.dist.data;

import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.dist.harness.Tree;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;

/** The games and files that these tests share. */
final class Bundled {
    private Bundled() {}

    static Plugins plugins(DataFolder data) {
        return Plugins.open(data, Tree.built().plugins());
    }

    static Path resource(String name) {
        try {
            return Path.of(Objects.requireNonNull(Bundled.class.getResource("/" + name), name)
                    .toURI());
        } catch (URISyntaxException e) {
            throw new AssertionError(name, e);
        }
    }

    static String record(String name) {
        return resource("records/" + name + ".cardhouse").toString();
    }
}
