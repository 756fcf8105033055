package dev.cardhouse.app.log;

import ch.qos.logback.core.rolling.RollingPolicyBase;
import ch.qos.logback.core.rolling.RolloverFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Keeps the last few full logs. Logback's own policies read the path as a pattern, and fail on a folder with a %. */
final class OlderLogs extends RollingPolicyBase {
    private static final int KEPT = 3;

    private final Path folder;

    OlderLogs(Path folder) {
        this.folder = folder;
    }

    @Override
    public void rollover() {
        try {
            for (int age = KEPT - 1; age >= 0; age--) {
                if (Files.exists(file(age))) {
                    Files.move(file(age), file(age + 1), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException e) {
            throw new RolloverFailure("The log could not be renamed", e);
        }
    }

    @Override
    public String getActiveFileName() {
        return file(0).toString();
    }

    private Path file(int age) {
        return folder.resolve(age == 0 ? Logs.FILE : "cardhouse." + age + ".log");
    }
}
