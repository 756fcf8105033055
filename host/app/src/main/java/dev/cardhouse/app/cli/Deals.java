package dev.cardhouse.app.cli;

import static dev.cardhouse.engine.text.Messages.text;

import java.util.stream.LongStream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Deal numbers from first to last, both included, as in {@code 7} or {@code 1..1000}. */
record Deals(long first, long last) {
    long count() {
        return last - first + 1;
    }

    LongStream numbers() {
        return LongStream.rangeClosed(first, last);
    }

    /** For a parameter that takes one deal or a range. */
    static final class Range implements ITypeConverter<Deals> {
        @Override
        public Deals convert(String typed) {
            int dots = typed.indexOf("..");
            long first = number(dots < 0 ? typed : typed.substring(0, dots), typed);
            long last = dots < 0 ? first : number(typed.substring(dots + 2), typed);
            if (last < first) {
                throw new TypeConversionException(text("cli.usage.backwards", typed));
            }
            return new Deals(first, last);
        }
    }

    /** For a parameter that takes one deal. */
    static final class One implements ITypeConverter<Long> {
        @Override
        public Long convert(String typed) {
            return number(typed, typed);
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
        throw new TypeConversionException(text("cli.usage.notADeal", whole, Long.MAX_VALUE));
    }
}
