package dev.cardhouse.engine.text;

import java.util.Map;

/**
 * A plugin's own words for a pile or a rule, with the forms that a sentence may ask of them.
 *
 * @param forms by name, such as {@code dat}; only those that differ from the plain words
 */
public record Term(String plain, Map<String, String> forms) {
    public String inForm(String form) {
        return forms.getOrDefault(form, plain);
    }

    @Override
    public String toString() {
        return plain;
    }
}
