package dev.cardhouse.app.plugins.load;

import java.util.Arrays;

/** Threads for code that may never return. */
public final class PluginThreads {
    private static final int GRACE_MILLIS = 100;

    private PluginThreads() {}

    public static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.setContextClassLoader(PluginThreads.class.getClassLoader());
        return thread;
    }

    /** Waits at most this long, and says whether the thread has ended. An interrupt is kept for later. */
    public static boolean join(Thread thread, long millis) {
        boolean interrupted = Thread.interrupted();
        try {
            thread.join(millis);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }

    /** Whether the thread is in the plugin's own code, rather than in the host's or being linked by the JVM. */
    static boolean isInPlugin(Thread thread, GameClassLoader plugin) {
        for (StackTraceElement frame : thread.getStackTrace()) {
            if (frame.getModuleName() == null) {
                return plugin.owns(frame);
            }
            if (frame.getClassName().equals("java.lang.invoke.MethodHandleNatives")) {
                return false;
            }
        }
        return false;
    }

    /** A thread that is in {@code System.exit} must be left to finish, or the process would live on half closed. */
    public static boolean isExiting(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit"));
    }

    /** Gives up on whatever is still running in the plugin's code, which would otherwise keep a core busy. */
    public static void abandonAllIn(GameClassLoader plugin) {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (isInPlugin(thread, plugin)) {
                abandon(thread, plugin);
            }
        }
    }

    /** Gives up on a thread. One that spins in the plugin's own code is stopped, where the JDK can still do that. */
    @SuppressWarnings({"deprecation", "removal", "ThreadPriorityCheck"})
    static void abandon(Thread thread, GameClassLoader plugin) {
        thread.interrupt();
        if (!join(thread, GRACE_MILLIS) && isInPlugin(thread, plugin) && !isExiting(thread.getStackTrace())) {
            try {
                thread.stop();
            } catch (UnsupportedOperationException | NoSuchMethodError e) {
                thread.setPriority(Thread.MIN_PRIORITY);
            }
        }
    }
}
