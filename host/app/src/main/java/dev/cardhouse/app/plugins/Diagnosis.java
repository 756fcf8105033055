package dev.cardhouse.app.plugins;

import dev.cardhouse.engine.compile.DescriptionException;
import dev.cardhouse.engine.rules.GameFault;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pf4j.PluginRuntimeException;

/** Turns whatever a plugin threw into a cause and a remedy. A throwable is plugin code too: call this under guard. */
final class Diagnosis {
    /** Made ahead of need, when there is memory for it. */
    static final Problem OUT_OF_MEMORY = Problem.forAuthor(
            "It used up all the memory while loading (OutOfMemoryError).",
            "Look for a list or an array that grows without end.");

    private static final int DEEPEST_CAUSE = 10;
    private static final int CLASS_VERSION_OFFSET = 44;
    private static final List<String> JDK_PACKAGES = List.of(
            "java.",
            "jdk.",
            "com.sun.",
            "org.ietf.jgss.",
            "org.w3c.dom.",
            "org.xml.sax.",
            "javax.annotation.processing.",
            "javax.lang.model.",
            "javax.management.",
            "javax.naming.",
            "javax.rmi.",
            "javax.script.",
            "javax.security.",
            "javax.smartcardio.",
            "javax.sql.",
            "javax.tools.",
            "javax.transaction.xa.",
            "javax.xml.crypto.");

    private Diagnosis() {}

    static Problem of(Throwable thrown) {
        Throwable cause = unwrap(thrown);
        if (cause instanceof Refusal refusal) {
            return refusal.problem();
        }
        if (cause instanceof OutOfMemoryError) {
            return OUT_OF_MEMORY;
        }
        if (cause instanceof StackOverflowError) {
            return Problem.forAuthor("Its code called itself without end (StackOverflowError).", where(cause));
        }
        if (cause instanceof DescriptionException) {
            return Problem.forAuthor("It describes a game that cannot work. " + message(cause), "");
        }
        if (cause instanceof UnsupportedClassVersionError) {
            return newerJava(message(cause));
        }
        if (cause instanceof ClassNotFoundException) {
            return cause.getCause() instanceof IOException
                    ? new Problem("Its class " + message(cause) + " is damaged.", Descriptor.INCOMPLETE.remedy())
                    : missing(message(cause));
        }
        if (cause instanceof IncompatibleClassChangeError && message(cause).contains("dev.cardhouse.api.")) {
            return otherApi(message(cause));
        }
        return Problem.forAuthor(Problem.sentence("Its code threw " + describe(cause)), where(cause));
    }

    /** A class is linked on first use, so what is missing may show only in play. */
    static Problem inPlay(GameFault fault) {
        return fault.getCause() instanceof LinkageError unlinked
                ? of(unlinked)
                : new Problem(Problem.sentence(message(fault)), Problem.TRY_AGAIN);
    }

    private static Throwable unwrap(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < DEEPEST_CAUSE; depth++) {
            boolean wrapper = cause instanceof InvocationTargetException
                    || cause instanceof ExceptionInInitializerError
                    || cause instanceof NoClassDefFoundError
                    || cause instanceof BootstrapMethodError
                    || cause instanceof ExecutionException
                    || cause instanceof PluginRuntimeException;
            Throwable inner = wrapper ? cause.getCause() : null;
            if (inner == null) {
                break;
            }
            cause = inner;
        }
        return cause;
    }

    /** Points the author to the nearest line of their own. Plugins' class loaders have no name. */
    private static String where(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && frame.getClassLoaderName() == null)
                .findFirst()
                .map(frame -> "Look at " + frame + ".")
                .orElse("");
    }

    static String describe(Throwable thrown) {
        String message = message(thrown);
        return thrown.getClass().getName() + (message.isEmpty() ? "" : ": " + message);
    }

    private static String message(Throwable thrown) {
        try {
            return Objects.requireNonNullElse(thrown.getMessage(), "");
        } catch (RuntimeException | StackOverflowError e) {
            return "";
        }
    }

    private static Problem newerJava(String message) {
        Matcher version = Pattern.compile("class file version (\\d{2,5})").matcher(message);
        int own = Runtime.version().feature();
        int theirs = version.find() ? Integer.parseInt(version.group(1)) - CLASS_VERSION_OFFSET : 0;
        return new Problem(
                "It was built for " + (theirs > own ? "Java " + theirs : "another Java, or with preview features")
                        + ", and Cardhouse is running on Java " + own + ".",
                "Ask its author to build it with --release 17, or run Cardhouse on the Java that it needs.",
                "Compile it with --release 17.");
    }

    private static Problem missing(String name) {
        if (name.startsWith("dev.cardhouse.api.")) {
            return otherApi(name);
        }
        if (name.startsWith("dev.cardhouse.engine.") || name.startsWith("dev.cardhouse.app.")) {
            return Problem.forAuthor(
                    "It uses " + name + ", which is not part of the plugin API.", "Use only dev.cardhouse.api.");
        }
        if (JDK_PACKAGES.stream().anyMatch(name::startsWith)) {
            return new Problem(
                    "It needs " + name + ", from a JDK module that this Java runtime lacks.",
                    "Run Cardhouse on a full JDK, or ask the plugin's author to do without that module.",
                    "Keep to the module java.base, which every runtime has.");
        }
        return new Problem(
                "It needs the class " + name + ", which is not in the jar.",
                "Ask its author for a jar that holds all its classes and libraries.",
                "Put that class in the jar; or, if it was renamed, rebuild META-INF/extensions.idx from clean.");
    }

    private static Problem otherApi(String what) {
        return new Problem(
                "It uses " + what + ", which version " + ApiVersion.CURRENT + " of the plugin API does not have.",
                "Upgrade Cardhouse, or get a version of the plugin that was made for this one.",
                "Build it against API " + ApiVersion.CURRENT + ", or name the API that it needs in Plugin-Requires.");
    }
}
