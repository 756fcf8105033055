package dev.cardhouse.dist.tools;

import dev.cardhouse.app.daily.DailyDeal;
import dev.cardhouse.app.plugins.Plugins;
import dev.cardhouse.app.store.DataFolder;
import dev.cardhouse.engine.compile.CompiledGame;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/** Finds each game's deals of the day, from 1 January 2027. Arguments: the installation, the days, and any game ids. */
public final class DailySurvey {
    private static final LocalDate FIRST = LocalDate.of(2027, 1, 1);

    private DailySurvey() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int days = Integer.parseInt(args[1]);
        List<String> ids = List.of(args).subList(2, args.length);
        DataFolder data = DataFolder.at(Files.createTempDirectory("cardhouse"));
        try (Plugins plugins = Plugins.open(data, Path.of(args[0], "plugins"))) {
            System.out.println("game                 proved  most tried  median ms  longest ms");
            for (CompiledGame game : plugins.loadAll().games()) {
                if (ids.isEmpty() || ids.contains(game.id())) {
                    survey(game, days);
                }
            }
        }
    }

    private static void survey(CompiledGame game, int days) throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long[] millis = new long[days];
        int proved = 0;
        long mostTried = 0;
        for (int day = 0; day < days; day++) {
            long start = threads.getCurrentThreadCpuTime();
            DailyDeal deal = DailyDeal.find(game.defaultRules(), FIRST.plusDays(day));
            millis[day] = (threads.getCurrentThreadCpuTime() - start) / 1_000_000;
            proved += deal.proved() ? 1 : 0;
            mostTried = Math.max(mostTried, deal.number() % 100);
        }
        Arrays.sort(millis);
        System.out.printf(
                "%-20s %6d %11d %10d %11d%n", game.id(), proved, mostTried, millis[days / 2], millis[days - 1]);
    }
}
