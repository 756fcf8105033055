package dev.cardhouse.app.cli;

import java.util.stream.LongStream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Deal numbers from first to last, both included, as in {@code 7} or {@code 1..1000}. */
record Deals(long first, long last) {
    static final String HELP = "A deal number such as 7, or a range such as 1..1000.";

    long count() {
        return last - first + 1;
    }

    LongStream numbers() {
        return LongStream.rangeClosed(first, last);
    }

    /** For a parameter that takes one deal or a range. */
    static final class Range implements ITypeConverter<Deals> {
        @Override
        public Deals convert(String text) {
            int dots = text.indexOf("..");
            long first = number(dots < 0 ? text : text.substring(0, dots), text);
            long last = dots < 0 ? first : number(text.substring(dots + 2), text);
            if (last < first) {
                throw new TypeConversionException("the range " + text + " runs backwards");
            }
            return new Deals(first, last);
        }
    }

    /** For a parameter that takes one deal. */
    static final class One implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return number(text, text);
        }
    }

    private static long number(String digits, String whole) {
        try {
            long number = Long.parseLong(digits.strip());
            if (number >= 1) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Refused below, in the same words as a number that is out of range.
        }
        throw new TypeConversionException(
                "\"" + whole + "\" is not a deal; deals are numbered from 1 to " + Long.MAX_VALUE);
    }
}
