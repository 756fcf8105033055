package dev.cardhouse.app.plugins.dialog;

import dev.cardhouse.app.plugins.Offer;
import dev.cardhouse.app.plugins.PluginStatus;
import dev.cardhouse.app.plugins.PluginStatus.State;
import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.plugins.Refusal;
import dev.cardhouse.app.ui.Dialogs;
import java.awt.Component;
import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the player can ask for: each asks first if it must, works in the background, and says if it fails. */
final class Errands {
    static final String RIGHTS = "A plugin is a program. It runs with your full rights: it can read, change or delete"
            + " your files, and use the network. There is no sandbox, so install only plugins that you trust.";

    private static final Logger LOG = LoggerFactory.getLogger(Errands.class);

    private final Component owner;
    private final Plugins plugins;

    Errands(Component owner, Plugins plugins) {
        this.owner = owner;
        this.plugins = plugins;
    }

    void chooseAndInstall(Consumer<Path> installed) {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle("Install a plugin");
        chooser.setFileFilter(new FileNameExtensionFilter("Plugins (*.jar)", "jar"));
        if (chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION) {
            install(List.of(chooser.getSelectedFile().toPath()), installed);
        }
    }

    /** Offers the jars one after another, until the player declines one. */
    void install(List<Path> jars, Consumer<Path> installed) {
        if (jars.isEmpty()) {
            return;
        }
        Path jar = jars.get(0);
        String failed = jar.getFileName() + " was not installed.";
        then(plugins.offer(jar), failed, offer -> {
            if (Dialogs.confirm(owner, "Install plugin", question(offer), "Install")) {
                then(plugins.install(offer), failed, done -> {
                    installed.accept(offer.target());
                    install(jars.subList(1, jars.size()), installed);
                });
            }
        });
    }

    private static String question(Offer offer) {
        return "Install " + offer.id() + " " + offer.version()
                + (offer.author().isEmpty() ? "" : ", by " + offer.author()) + "? " + offer.effect() + "\n\n" + RIGHTS;
    }

    void toggle(PluginStatus plugin) {
        then(plugins.setEnabled(plugin.id(), plugin.state() == State.DISABLED), "", done -> {});
    }

    void retry(PluginStatus plugin) {
        then(plugins.retry(plugin.jar()), "", done -> {});
    }

    void remove(PluginStatus plugin) {
        String question = "Delete " + plugin.fileName() + " from your plugins folder?\n\n"
                + "Saved games and statistics are kept, in case the plugin comes back.";
        if (Dialogs.confirm(owner, "Remove plugin", question, "Delete")) {
            then(plugins.remove(plugin.jar()), plugin.fileName() + " was not removed.", done -> {});
        }
    }

    void openFolder() {
        Path folder = plugins.folder();
        CompletableFuture<Boolean> opened = CompletableFuture.supplyAsync(() -> {
            try {
                Files.createDirectories(folder);
                Desktop.getDesktop().open(folder.toFile());
                return true;
            } catch (IOException | UnsupportedOperationException e) {
                LOG.info("Could not open {}: {}", folder, e.toString());
                return false;
            }
        });
        then(opened, "", shown -> {
            if (!shown) {
                Dialogs.tell(owner, "Plugins", "No file manager could be opened. Your plugins folder is:\n\n" + folder);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled here.
    private <T> void then(CompletableFuture<T> work, String failed, Consumer<T> next) {
        work.whenComplete((result, thrown) -> SwingUtilities.invokeLater(() -> {
            Throwable cause = thrown instanceof CompletionException ? thrown.getCause() : thrown;
            if (cause == null) {
                next.accept(result);
            } else if (!(cause instanceof CancellationException)) {
                LOG.warn("{} {}", failed, cause.toString());
                String why =
                        cause instanceof Refusal refusal ? refusal.problem().toString() : cause.toString();
                Dialogs.tell(owner, "Plugins", (failed + " " + why).strip());
            }
        }));
    }
}
