package dev.cardhouse.themes;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatPropertiesLaf;
import java.util.List;
import java.util.Properties;

/** The look of menus, toolbars and dialogs: a FlatLaf properties theme. */
public final class WindowTheme {
    private static final List<WindowTheme> ALL =
            Spec.allIn("windows").stream().map(WindowTheme::new).toList();

    private final Spec spec;

    private WindowTheme(Spec spec) {
        this.spec = spec;
    }

    public static List<WindowTheme> all() {
        return ALL;
    }

    /** The theme with this id, or the first if there is none. */
    public static WindowTheme named(String id) {
        return ALL.stream().filter(theme -> theme.id().equals(id)).findFirst().orElse(ALL.get(0));
    }

    public String id() {
        return spec.id();
    }

    public String name() {
        return spec.text("name");
    }

    public boolean isDark() {
        return spec.text("@baseTheme").equals("dark");
    }

    /** Makes this Swing's look and feel. Windows that are already open keep the old one until they are refreshed. */
    public void install() {
        Properties properties = spec.copy();
        properties.remove("name");
        if (!FlatLaf.setup(new FlatPropertiesLaf(name(), properties))) {
            throw new IllegalStateException("Cannot install the window theme " + id());
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
