package dev.cardhouse.app.ui;

import dev.cardhouse.engine.text.Messages;
import java.util.List;
import java.util.Locale;

/** The language of the window. The commands never choose one, and so stay in English. */
public final class Language {
    /** The values of the setting. */
    public static final List<String> CHOICES = List.of("system", "en", "de", "es");

    private static final String SYSTEM =
            Locale.getDefault(Locale.Category.DISPLAY).getLanguage();

    private Language() {}

    /** The language that a value of the setting comes to. */
    public static String of(String choice) {
        List<String> spoken = CHOICES.subList(1, CHOICES.size());
        return spoken.contains(choice) ? choice : spoken.contains(SYSTEM) ? SYSTEM : "en";
    }

    /** Applies to all that is worded, built or compiled from now on. */
    public static void use(String choice) {
        String language = of(choice);
        Messages.useLanguage(language.equals("en") ? Locale.ROOT : Locale.forLanguageTag(language));
    }
}
