package dev.cardhouse.app.window.bars;

import com.formdev.flatlaf.FlatClientProperties;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.engine.text.Messages;
import dev.cardhouse.themes.Icons;
import java.awt.event.MouseAdapter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A card of text that floats over the table. Play goes on around it. */
public final class Notice extends JPanel {
    private static final int WIDEST_TEXT = 440;
    private static final int LONGEST_TEXT = 500;
    private static final int MOST_WARNINGS = 3;
    private static final Duration READING_TIME = Duration.ofSeconds(15);

    private final List<String> warnings = new ArrayList<>();
    private int warningsShown;
    private String text = "";
    private long shownAt;

    public Notice(String name) {
        setName(name);
        setVisible(false);
        setOpaque(false);
        // Keeps clicks from falling through to the cards beneath.
        addMouseListener(new MouseAdapter() {});
    }

    /** What it says just now; empty while it is hidden. */
    public String text() {
        return text;
    }

    /** Shows this in place of whatever is up. The detail may be empty. */
    public void show(Icons icon, String title, String detail, UiCommand... offers) {
        removeAll();
        warningsShown = 0;
        shownAt = System.nanoTime();
        text = (title.isEmpty() ? detail : Messages.text("window.notice", title, detail)).strip();
        getAccessibleContext().setAccessibleName(text);
        // Not sooner, since FlatLaf's first style takes a noticeable part of a start.
        putClientProperty(FlatClientProperties.STYLE, "arc: 18; border: 0,0,0,0,$Component.borderColor,1,18");
        setLayout(new MigLayout("insets 10 16 10 8, gap 8", "", "[center]"));
        add(new JLabel(icon.icon(26)), "gapright 12");
        JPanel words = new JPanel(new MigLayout("insets 0, gap 0, wrap"));
        words.setOpaque(false);
        if (!title.isEmpty()) {
            words.add(Plain.label(title, "h3"));
        }
        if (!detail.isEmpty()) {
            words.add(Plain.wrapped(detail, 0, WIDEST_TEXT));
        }
        add(words, "gapright 16");
        for (UiCommand offer : offers) {
            add(offer.noticeButton());
        }
        JButton close = new UiCommand("command.close", Icons.CLOSE, this::next).toolButton(false);
        close.setName(getName() + "CloseButton");
        close.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        close.setFocusable(true);
        close.setRequestFocusEnabled(false);
        add(close);
        setVisible(true);
        revalidate();
        repaint();
    }

    /** Adds a warning to those on show. The oldest make way, and come back when the rest are closed. */
    public void warn(String warning) {
        warnings.remove(warning);
        warnings.add(warning);
        if (!isVisible() || warningsShown > 0) {
            showWarnings();
        }
    }

    /** For when the player carries on regardless: closes what has been up long enough to read. */
    public void closeIfRead() {
        if (isVisible() && System.nanoTime() - shownAt > READING_TIME.toNanos()) {
            next();
        }
    }

    /** Closes what is up, and shows any warnings that are waiting. */
    public void next() {
        warnings.subList(warnings.size() - warningsShown, warnings.size()).clear();
        warningsShown = 0;
        text = "";
        setVisible(false);
        if (!warnings.isEmpty()) {
            showWarnings();
        }
    }

    private void showWarnings() {
        List<String> latest = warnings.subList(Math.max(0, warnings.size() - MOST_WARNINGS), warnings.size());
        show(Icons.INFO, "", latest.stream().map(Notice::clipped).collect(Collectors.joining("\n\n")));
        warningsShown = latest.size();
    }

    private static String clipped(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }
}
