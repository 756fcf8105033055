package dev.cardhouse.gamefile;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Lays a document out as a person would: plain text where YAML allows it, folded lines, and space between the parts.
 */
final class YamlWriter {
    private static final int WIDTH = 100;
    private static final Pattern PRINTABLE = Pattern.compile("[^\\p{C}\\u2028\\u2029]*");
    private static final Pattern PLAIN = Pattern.compile("(?!.*(: | #))(-?[\\p{L}\\d]|[+¿¡«„]).*(?<![: ])");
    private static final Pattern PLAIN_IN_BRACES = Pattern.compile("[\\p{L}\\d .'+-]+");

    private final StringBuilder out = new StringBuilder();

    private YamlWriter() {}

    /** A value is a text, a {@link RecordedKeys}, or a list or a map of those. */
    static String write(Map<String, Object> document) {
        YamlWriter writer = new YamlWriter();
        boolean inRules = false;
        for (Map.Entry<String, Object> entry : document.entrySet()) {
            inRules |= Key.find(Vocabulary.TABLE, entry.getKey()) != null;
            writer.out.append(inRules ? "\n" : "");
            writer.entry(entry.getKey(), entry.getValue(), "", "");
        }
        return writer.out.toString();
    }

    /** Writes one key and its value, after {@code lead}: an indent, or the dash of a list item. */
    private void entry(String key, Object value, String lead, String indent) {
        out.append(lead).append(scalar(key)).append(':');
        Object plain = value instanceof RecordedKeys section ? section.entries() : value;
        if (plain instanceof Map<?, ?> map) {
            if (Character.isDigit(key.charAt(key.length() - 1)) && fitsInBraces(map)) {
                out.append(inBraces(map));
                return;
            }
            out.append('\n');
            map.forEach((name, each) -> entry(name.toString(), each, indent + "  ", indent + "  "));
        } else if (plain instanceof List<?> items && items.stream().allMatch(item -> isShort(item, 16))) {
            out.append(' ').append(items).append('\n');
        } else if (plain instanceof List<?> items) {
            out.append('\n');
            items.forEach(item -> item(item, indent + "  "));
        } else {
            text(plain.toString(), indent);
        }
    }

    private void item(Object item, String indent) {
        if (item instanceof RecordedKeys section) {
            String lead = indent + "- ";
            for (Map.Entry<String, Object> entry : section.entries().entrySet()) {
                entry(entry.getKey(), entry.getValue(), lead, indent + "  ");
                lead = indent + "  ";
            }
        } else {
            out.append(indent).append('-');
            text(item.toString(), indent);
        }
    }

    /** The few keys of a part of a group go on one line, as a pyramid has 28 such parts. */
    private static boolean fitsInBraces(Map<?, ?> map) {
        return map.size() <= 4
                && map.entrySet().stream()
                        .allMatch(entry -> isShort(entry.getValue(), 30)
                                || List.of("at", "spacing")
                                        .contains(entry.getKey().toString()));
    }

    private static boolean isShort(Object value, int length) {
        return value instanceof String text
                && text.length() <= length
                && PLAIN_IN_BRACES.matcher(text).matches()
                && PLAIN.matcher(text).matches();
    }

    private static String inBraces(Map<?, ?> map) {
        return map.entrySet().stream()
                .map(entry -> entry.getKey() + ": "
                        + (entry.getValue().toString().contains(",") ? "[" + entry.getValue() + "]" : entry.getValue()))
                .collect(Collectors.joining(", ", " {", "}\n"));
    }

    private void text(String text, String indent) {
        int used = out.length() - out.lastIndexOf("\n");
        String stripped = text.strip();
        boolean isPrintable = PRINTABLE.matcher(stripped.replace("\n", "")).matches();
        if (isPrintable && stripped.contains("\n")) {
            out.append(" |\n");
            stripped.lines()
                    .forEach(line -> out.append(line.isEmpty() ? "" : indent + "  " + line)
                            .append('\n'));
        } else if (isPrintable && used + text.length() > WIDTH && !text.contains("  ")) {
            out.append(" >");
            int room = 0;
            for (String word : stripped.split(" ", -1)) {
                boolean fits = word.length() < room;
                out.append(fits ? " " : "\n" + indent + "  ").append(word);
                room = (fits ? room - 1 : WIDTH - indent.length() - 2) - word.length();
            }
            out.append('\n');
        } else {
            out.append(' ').append(scalar(text)).append('\n');
        }
    }

    private static String scalar(String text) {
        if (PLAIN.matcher(text).matches() && PRINTABLE.matcher(text).matches()) {
            return text;
        }
        return text.codePoints()
                .mapToObj(Character::toString)
                .map(each -> PRINTABLE.matcher(each).matches()
                        ? each.replaceAll("[\"\\\\]", "\\\\$0")
                        : String.format("\\U%08x", each.codePointAt(0)))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
