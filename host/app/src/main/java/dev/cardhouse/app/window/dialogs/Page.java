package dev.cardhouse.app.window.dialogs;

import com.formdev.flatlaf.util.UIScale;
import dev.cardhouse.app.ui.Dialogs;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Window;
import java.awt.image.BufferedImage;
import javax.swing.BorderFactory;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import net.miginfocom.swing.MigLayout;

/** A page to read. It is styled text and not HTML, so nothing in a plugin's words can be markup or fetch anything. */
final class Page {
    private final JTextPane pane = new JTextPane();

    Page title(String text) {
        return add(text, style(1.7f, true, 0));
    }

    Page heading(String text) {
        return add(text, style(1.1f, true, 14));
    }

    Page paragraph(String text) {
        return add(text, style(1, false, 4));
    }

    Page bullet(String text) {
        return hanging("•", text, 14);
    }

    /** A term, with what it means beside it. */
    Page entry(String term, String meaning) {
        return hanging(term, meaning, 170);
    }

    /** It does not block the table, so that the rules can stay open beside a game. */
    void show(Window owner, String name, String title) {
        int margin = UIScale.scale(22);
        pane.setName("page");
        pane.setEditable(false);
        pane.setMargin(new Insets(margin, margin, margin, margin));
        pane.setCaretPosition(0);
        pane.setCaretColor(new Color(0, true));
        pane.getAccessibleContext().setAccessibleName(title);
        JScrollPane scroll = new JScrollPane(pane);
        scroll.setBorder(BorderFactory.createEmptyBorder());
        scroll.setPreferredSize(
                new Dimension(UIScale.scale(600), Math.min(UIScale.scale(640), owner.getHeight() - UIScale.scale(120))));
        JButton close = new JButton("Close");
        close.setName("close");
        JPanel panel = new JPanel(new MigLayout("insets 0, gap 0, wrap, fill", "[grow, fill]", "[grow, fill][][]"));
        panel.add(scroll);
        panel.add(new JSeparator());
        panel.add(close, "grow 0, right, gap 12 12 10 10");
        for (Window earlier : owner.getOwnedWindows()) {
            if (name.equals(earlier.getName())) {
                earlier.dispose();
            }
        }
        JDialog dialog = Dialogs.create(owner, name, title, panel, false);
        dialog.getRootPane().setDefaultButton(close);
        close.addActionListener(event -> dialog.dispose());
        dialog.setVisible(true);
    }

    private Page hanging(String lead, String text, int indent) {
        SimpleAttributeSet style = style(1, false, 4);
        float depth = UIScale.scale((float) indent);
        StyleConstants.setLeftIndent(style, depth);
        StyleConstants.setFirstLineIndent(style, -depth);
        int gapAt = pane.getDocument().getLength() + lead.length();
        add(lead + " " + text, style);
        // A blank picture, since Swing measures a tab only once it paints, and the lines would overlap.
        int gap = Math.max(1, (int) depth - pane.getFontMetrics(pane.getFont()).stringWidth(lead));
        SimpleAttributeSet blank = new SimpleAttributeSet();
        StyleConstants.setIcon(blank, new ImageIcon(new BufferedImage(gap, 1, BufferedImage.TYPE_INT_ARGB)));
        pane.getStyledDocument().setCharacterAttributes(gapAt, 1, blank, false);
        return this;
    }

    private SimpleAttributeSet style(float size, boolean bold, int above) {
        SimpleAttributeSet style = new SimpleAttributeSet();
        StyleConstants.setFontSize(style, Math.round(pane.getFont().getSize() * size));
        StyleConstants.setBold(style, bold);
        StyleConstants.setSpaceAbove(style, UIScale.scale((float) above));
        StyleConstants.setLineSpacing(style, 0.12f);
        StyleConstants.setLeftIndent(style, 0);
        StyleConstants.setFirstLineIndent(style, 0);
        return style;
    }

    private Page add(String text, SimpleAttributeSet style) {
        StyledDocument document = pane.getStyledDocument();
        int start = document.getLength();
        try {
            document.insertString(start, text.isEmpty() ? "" : text + "\n", style);
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        // Replacing the attributes would also cut the paragraph off from the theme's font and colour.
        document.setParagraphAttributes(start, text.length(), style, false);
        return this;
    }
}
