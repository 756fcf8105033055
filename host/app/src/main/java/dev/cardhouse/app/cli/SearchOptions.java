package dev.cardhouse.app.cli;

import dev.cardhouse.engine.solve.Budget;
import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --time} and {@code --threads} of every command that searches. */
final class SearchOptions {
    private static final int MOST_THREADS = 256;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "How long to spend on each deal, such as 0.5. The default is 10.")
    Duration time = Duration.ofSeconds(10);

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Threads.class,
            description = "How many threads to use. The default is one for each core.")
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    Budget budget() {
        return Budget.of(time).threads(threads);
    }

    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            double seconds = text.strip().matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(text) : 0;
            if (seconds <= 0) {
                throw new TypeConversionException("\"" + text + "\" is not a number of seconds above 0");
            }
            return Duration.ofNanos(Math.round(seconds * 1e9));
        }
    }

    static final class Threads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int count = text.strip().matches("\\d{1,9}") ? Integer.parseInt(text.strip()) : 0;
            if (count < 1 || count > MOST_THREADS) {
                throw new TypeConversionException("\"" + text + "\" is not a number from 1 to " + MOST_THREADS);
            }
            return count;
        }
    }
}
