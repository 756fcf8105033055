package dev.cardhouse.app.plugins.dialog;

import static dev.cardhouse.engine.text.Messages.text;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.plugins.catalog.PluginStatus;
import dev.cardhouse.app.plugins.catalog.PluginStatus.State;
import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.Plain;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import net.miginfocom.swing.MigLayout;

/** Lists the plugins as they come and go, and installs, enables, disables and removes them. */
public final class PluginsDialog {
    private static final String NAME = "plugins";

    private final Plugins plugins;
    private final JPanel content = new JPanel(new MigLayout("insets 0, gap 0, fill", "[][][grow]", "[grow][][][]"));
    private final PluginActions actions;
    private final PluginList list = new PluginList();
    private final PluginDetails details = new PluginDetails();
    private final JButton toggle = button("toggle", "plugins.dialog.disable", KeyEvent.VK_B);
    private final JButton retry = button("retry", "plugins.dialog.retry", KeyEvent.VK_T);
    private final JButton remove = button("remove", "plugins.dialog.remove", KeyEvent.VK_R);

    private PluginsDialog(Plugins plugins) {
        this.plugins = plugins;
        actions = new PluginActions(content, plugins);
        content.add(listPane(), "spany 2, grow, width 300!, hmin 120");
        content.add(new JSeparator(JSeparator.VERTICAL), "spany 2, growy");
        JScrollPane scroll = new JScrollPane(details);
        scroll.setBorder(BorderFactory.createEmptyBorder());
        content.add(scroll, "grow, wmin 300, wrap");
        content.add(buttons(), "growx, wrap");
        content.add(new JSeparator(), "span, growx, wrap");
        content.add(footer(), "span, growx, wmin 10");
        content.setTransferHandler(new PluginDrop());
        update();
    }

    /** Opens the dialog, or brings it forward if it is open. */
    public static void show(Window owner, Plugins plugins) {
        for (Window open : owner.getOwnedWindows()) {
            if (open.isVisible() && NAME.equals(open.getName())) {
                open.toFront();
                return;
            }
        }
        PluginsDialog view = new PluginsDialog(plugins);
        JDialog dialog = Dialogs.create(owner, NAME, text("plugins.dialog.title"), view.content, false);
        dialog.setMinimumSize(UIScale.scale(new Dimension(660, 380)));
        Runnable listener = () -> SwingUtilities.invokeLater(view::update);
        plugins.addListener(listener);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                plugins.removeListener(listener);
            }
        });
        view.update();
        dialog.setVisible(true);
        view.list.ensureIndexIsVisible(view.list.getSelectedIndex());
    }

    /** Offers to install what was dropped on the window, if it is a jar, a zip or a folder. */
    public static void installOr(Window owner, Plugins plugins, Path dropped, Consumer<Path> otherwise) {
        new PluginActions(owner, plugins).installOr(dropped, otherwise);
    }

    private JScrollPane listPane() {
        list.setTransferHandler(new PluginDrop());
        list.addListSelectionListener(event -> showSelected());
        // The details hold colours of the theme that they were made in.
        list.addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::showSelected));
        JScrollPane pane = new JScrollPane(list);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    private JPanel buttons() {
        toggle.addActionListener(event -> actions.toggle(list.getSelectedValue()));
        retry.addActionListener(event -> actions.retry(list.getSelectedValue()));
        remove.addActionListener(event -> actions.remove(list.getSelectedValue().file()));
        JPanel buttons = new JPanel(new MigLayout("insets 6 22 16 22, hidemode 3"));
        buttons.add(retry);
        buttons.add(toggle);
        buttons.add(remove);
        return buttons;
    }

    private JPanel footer() {
        JButton install = button("install", "plugins.dialog.install", KeyEvent.VK_I);
        install.addActionListener(event -> actions.chooseAndInstall(this::select));
        JButton folder = button("folder", "plugins.dialog.openFolder", KeyEvent.VK_O);
        folder.addActionListener(event -> actions.openFolder());
        JButton close = button("close", "plugins.dialog.close", KeyEvent.VK_C);
        close.addActionListener(
                event -> SwingUtilities.getWindowAncestor(content).dispose());
        JLabel rights = Plain.label(text("plugins.dialog.rights"), "small");
        JPanel footer = new JPanel(new MigLayout("insets 12 14 12 14, fillx", "[][]14[grow][]"));
        rights.putClientProperty(FlatClientProperties.STYLE, PluginRow.MUTED);
        footer.add(install);
        footer.add(folder);
        footer.add(rights, "wmin 10");
        footer.add(close);
        return footer;
    }

    private static JButton button(String name, String key, int mnemonic) {
        JButton button = new JButton(text(key));
        button.setName(name);
        button.setMnemonic(mnemonic);
        return button;
    }

    private void update() {
        list.show(plugins.statuses());
        showSelected();
    }

    private void select(Path path) {
        update();
        list.select(path);
    }

    private void showSelected() {
        PluginStatus plugin = list.getSelectedValue();
        if (plugin == null && list.getValueIsAdjusting()) {
            return;
        }
        toggle.setVisible(plugin != null && !plugin.id().isEmpty() && !hasTwinInUse(plugin));
        retry.setVisible(plugin != null && plugin.hasFailure());
        remove.setVisible(plugin != null && !plugin.file().bundled());
        if (plugin != null) {
            toggle.setText(text(plugin.state() == State.DISABLED ? "plugins.dialog.enable" : "plugins.dialog.disable"));
            details.show(plugin);
        } else if (list.getModel().getSize() == 0) {
            details.showNone(plugins.folder());
        }
    }

    /** A plugin is disabled by its id, which here would switch off a file other than the one selected. */
    private boolean hasTwinInUse(PluginStatus plugin) {
        return !plugin.isInUse()
                && plugins.statuses().stream()
                        .anyMatch(other -> other.isInUse() && other.id().equals(plugin.id()));
    }

    private final class PluginDrop extends TransferHandler {
        private static final long serialVersionUID = 1;

        @Override
        public boolean canImport(TransferSupport drop) {
            boolean files = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
            if (files && drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
                // After a move, the file manager would delete the player's original.
                drop.setDropAction(COPY);
                return true;
            }
            return files && !drop.isDrop();
        }

        @Override
        public boolean importData(TransferSupport drop) {
            try {
                List<?> files = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
                actions.install(
                        files.stream().map(file -> ((File) file).toPath()).toList(), PluginsDialog.this::select);
                return true;
            } catch (IOException | UnsupportedFlavorException | InvalidPathException e) {
                return false;
            }
        }
    }
}
