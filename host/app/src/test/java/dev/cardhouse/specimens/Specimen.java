package dev.cardhouse.specimens;

import dev.cardhouse.api.Choices;
import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.api.Table;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.pf4j.Plugin;

/** The game in every {@link TestJar}. A script in its jar gives its name, and says what it does wrong and when. */
public final class Specimen implements Game {
    public static final String SCRIPT = "specimen.properties";

    /** A logger of the JDK's, which a plugin and a test can both reach: see {@link Sightings}. */
    public static final String CHANNEL = "specimens";

    private static final Properties LINES = script();

    /** When its code runs. */
    public enum Moment {
        INITIALISER,
        CONSTRUCTOR,
        START,
        INFO,
        DEFINE,
        VETO,
        STOP
    }

    /** What it does then. */
    public enum Deed {
        NOTHING,
        THROW,
        RECURSE,
        SPIN,
        SLEEP,
        EXHAUST_MEMORY,
        PRINT,
        EXIT,
        HALT,
        USE_SQL,
        MISDEAL,
        OVERLAP,
        MISSPELL_A_WEIGHT
    }

    static {
        Logger.getLogger(CHANNEL).log(Level.FINE, LINES.getProperty("id"), Specimen.class.getClassLoader());
        at(Moment.INITIALISER);
    }

    public Specimen() {
        at(Moment.CONSTRUCTOR);
    }

    @Override
    public GameInfo info() {
        at(Moment.INFO);
        return GameInfo.of(LINES.getProperty("id"), LINES.getProperty("name"));
    }

    @Override
    public void define(Table table, Choices choices) {
        at(Moment.DEFINE);
        Sibling.layOut(table, deed() == Deed.OVERLAP ? 3 : 4, deed() == Deed.MISDEAL ? 12 : 13);
        if (deed() == Deed.MISSPELL_A_WEIGHT) {
            table.weights("build: crad=80");
        }
        if (isAt(Moment.VETO)) {
            table.forbid("Nothing is forbidden.", move -> {
                at(Moment.VETO);
                return false;
            });
        }
    }

    private static Properties script() {
        try (InputStream in = Specimen.class.getResourceAsStream("/" + SCRIPT)) {
            Properties lines = new Properties();
            lines.load(in);
            return lines;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Deed deed() {
        return Deed.valueOf(LINES.getProperty("deed", "NOTHING"));
    }

    private static boolean isAt(Moment moment) {
        return moment.name().equals(LINES.getProperty("moment"));
    }

    private static void at(Moment moment) {
        String cue = LINES.getProperty("cue");
        if (!isAt(moment) || (cue != null && !Files.exists(Path.of(cue)))) {
            return;
        }
        switch (deed()) {
            case THROW -> throw new IllegalStateException("out of cards");
            case RECURSE -> at(moment);
            case SPIN -> spin();
            case SLEEP -> sleep();
            case EXHAUST_MEMORY -> hoard();
            case PRINT -> System.out.println("chatter");
            case EXIT -> System.exit(0);
            case HALT -> Runtime.getRuntime().halt(9);
            case USE_SQL -> System.err.println(new java.sql.SQLException().getErrorCode());
            case NOTHING, MISDEAL, OVERLAP, MISSPELL_A_WEIGHT -> {}
        }
    }

    private static void spin() {
        while (true) {
            Thread.onSpinWait();
        }
    }

    private static void sleep() {
        System.err.println("asleep");
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
        }
    }

    private static void hoard() {
        List<long[]> hoard = new ArrayList<>();
        while (hoard.size() < Integer.MAX_VALUE) {
            hoard.add(new long[1 << 20]);
        }
    }

    /** The {@code Plugin-Class} of the jars that have one. */
    public static final class Lifecycle extends Plugin {
        @Override
        public void start() {
            at(Moment.START);
        }

        @Override
        public void stop() {
            at(Moment.STOP);
        }
    }
}
