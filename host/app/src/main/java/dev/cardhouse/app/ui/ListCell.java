package dev.cardhouse.app.ui;

import java.awt.LayoutManager;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * A panel that draws the rows of a list, and is one label to a screen reader. It reports no change as it goes from row
 * to row: GNOME's bridge answers each by reading the rows again, without end.
 */
@SuppressWarnings("serial")
public class ListCell extends JPanel {
    private String spoken = "";

    public ListCell(@Nullable LayoutManager layout) {
        super(layout);
    }

    /** What a screen reader says for the row that is being drawn. */
    public void speakAs(String words) {
        spoken = words;
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJPanel() {
                @Override
                public String getAccessibleName() {
                    return spoken;
                }

                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.LABEL;
                }

                @Override
                public int getAccessibleChildrenCount() {
                    return 0;
                }

                @Override
                public @Nullable Accessible getAccessibleChild(int index) {
                    return null;
                }

                @Override
                public void firePropertyChange(String property, @Nullable Object before, @Nullable Object after) {}
            };
        }
        return accessibleContext;
    }
}
