package dev.cardhouse.app.window.bars;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.ui.Plain;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.engine.text.Messages;
import dev.cardhouse.themes.Icons;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A few words for the player, with what can be done about them. Play goes on meanwhile. */
public final class Notice extends JPanel {

    private static final int GAP = 12;
    private static final int MARGIN = 7;
    private static final int LONGEST_TEXT = 500;
    private static final int MOST_WARNINGS = 3;
    private static final Duration READING_TIME = Duration.ofSeconds(15);

    private static final Duration GLANCE = Duration.ofSeconds(3);

    private final List<String> warnings = new ArrayList<>();
    private final JLabel sign = new JLabel();
    private final JLabel heading = Plain.label("");
    private @Nullable JTextArea words;
    private final JPanel buttons = new JPanel();
    private boolean floating;
    private int warningsShown;
    private String text = "";
    private long shownAt;
    private Consumer<String> listener = shown -> {};

    public Notice(String name) {
        super(null);
        setName(name);
        setVisible(false);
        buttons.setOpaque(false);
        List.of(sign, heading, buttons).forEach(this::add);
        // Keeps clicks from falling through to the cards beneath.
        addMouseListener(new MouseAdapter() {});
    }

    /** What it says just now; empty while it is hidden. */
    public String text() {
        return text;
    }

    /** The one listener gets the text of all that is shown from now on. */
    public void onShow(Consumer<String> next) {
        listener = next;
    }

    /** Shows this beside the table, in place of whatever is up. The title or the detail may be empty. */
    public void show(Icons icon, String title, String detail, UiCommand... offers) {
        warningsShown = 0;
        shownAt = System.nanoTime();
        text = (title.isEmpty() ? detail : Messages.text("window.notice", title, detail)).strip();
        getAccessibleContext().setAccessibleName(text);
        // Not sooner, since FlatLaf's first style takes a noticeable part of a start.
        dress(false, "background: mix($Component.focusColor,$Panel.background,22%); border: 0,0,0,0");
        heading.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        sign.setIcon(icon.icon(24));
        heading.setText(title);
        words().setText(detail);
        buttons.removeAll();
        buttons.setLayout(new MigLayout("insets 0, gap 6"));
        for (UiCommand offer : offers) {
            buttons.add(offer.noticeButton());
        }
        JButton close = new UiCommand("command.close", Icons.CLOSE, this::next).toolButton(false);
        close.setName(getName() + "CloseButton");
        close.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        close.setFocusable(true);
        close.setRequestFocusEnabled(false);
        buttons.add(close);
        setVisible(true);
        revalidate();
        repaint();
        listener.accept(text);
    }

    /** Like {@link #show}, but over the table: only for when no card is in play. */
    public void showOver(Icons icon, String title, String detail, UiCommand... offers) {
        show(icon, title, detail, offers);
        dress(true, "arc: 18; border: 0,0,0,0,$Component.borderColor,1,18");
        heading.putClientProperty(FlatClientProperties.STYLE, "font: bold $h3.font");
    }

    boolean isFloating() {
        return floating;
    }

    /** Its size within a width, all of which it takes unless it floats. */
    Dimension sizeWithin(int most) {
        int around = sign.getPreferredSize().width + buttons.getPreferredSize().width + UIScale.scale(4 * GAP);
        int oneLine = Math.max(
                heading.getPreferredSize().width,
                getFontMetrics(words().getFont()).stringWidth(words().getText()));
        int width = floating ? Math.min(most, around + oneLine + UIScale.scale(GAP)) : most;
        words().setSize(Math.max(1, width - around), Short.MAX_VALUE);
        int height = Math.max(buttons.getPreferredSize().height, heading.getPreferredSize().height + wordsHeight());
        return new Dimension(width, height + UIScale.scale(floating ? 2 * GAP : 2 * MARGIN));
    }

    /** By hand, since the height of wrapped text depends on its width, which layout managers ask for too late. */
    @Override
    public void doLayout() {
        if (!isVisible()) {
            return;
        }
        sizeWithin(getWidth());
        int gap = UIScale.scale(GAP);
        Dimension offers = buttons.getPreferredSize();
        sign.setBounds(gap, 0, sign.getPreferredSize().width, getHeight());
        buttons.setBounds(
                getWidth() - gap - offers.width, (getHeight() - offers.height) / 2, offers.width, offers.height);
        int above = heading.getPreferredSize().height;
        heading.setBounds(
                sign.getWidth() + 2 * gap,
                Math.max(0, getHeight() - above - wordsHeight()) / 2,
                words().getWidth(),
                above);
        words().setBounds(heading.getX(), heading.getY() + above, words().getWidth(), wordsHeight());
    }

    /** Made late, since Swing's text components take a noticeable part of a start. */
    private JTextArea words() {
        if (words == null) {
            words = Plain.paragraph("");
            add(words);
        }
        return words;
    }

    private int wordsHeight() {
        return words().getText().isEmpty() ? 0 : words().getPreferredSize().height;
    }

    private void dress(boolean over, String style) {
        floating = over;
        setOpaque(!over);
        putClientProperty(FlatClientProperties.STYLE, style);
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

    /** For when another game comes to the table: closes what is up, but for a warning so new that it is about that. */
    public void closeIfStale() {
        if (isVisible() && (warningsShown == 0 || System.nanoTime() - shownAt > GLANCE.toNanos())) {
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
