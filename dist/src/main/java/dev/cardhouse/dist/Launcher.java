package dev.cardhouse.dist;

import javax.swing.JOptionPane;

/** Starts the app. An old Java can still run this class, and so be told that it is too old, without the bundles' help. */
public final class Launcher {
    private static final double JAVA_17_CLASS_FILES = 61;

    private Launcher() {}

    public static void main(String[] args) throws Exception {
        if (Double.parseDouble(System.getProperty("java.class.version")) < JAVA_17_CLASS_FILES) {
            String refusal = "Cardhouse needs Java 17 or newer, but " + System.getProperty("java.home") + " is Java "
                    + System.getProperty("java.version") + ". Install a newer one, or set JAVA_HOME.";
            System.err.println(refusal);
            if (Boolean.getBoolean("cardhouse.noConsole")) {
                JOptionPane.showMessageDialog(null, refusal, "Cardhouse", JOptionPane.ERROR_MESSAGE);
            }
            System.exit(1);
        }
        ClassArchive.renewIfUnused();
        Class.forName("dev.cardhouse.app.Main")
                .getMethod("main", String[].class)
                .invoke(null, (Object) args);
    }
}
