package dev.cardhouse.dist.tools;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the start of Cardhouse and of KPat in turn, from outside, and then weighs each at rest. Run it as a source
 * file, with the launcher, the number of rounds and, to compare them, another launcher.
 * It needs Linux, Xvfb, openbox, xprop, wmctrl and kpat.
 *
 * <p>A window is <em>mapped</em> when the window manager lists it, and <em>painted</em> when 99% of it first shows what
 * it will show at rest.
 */
public final class StartupBenchmark {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int SAMPLE_EVERY = 12;
    private static final int WATCH_MILLIS = 2500;
    private static final int SETTLE_SECONDS = 15;
    private static final int REST_SECONDS = 20;

    /** The offer of a tour follows the first table, and would count as part of it. */
    private static final String NO_TOUR = "offer-tours=off\n";

    private static final String SETTINGS = "settings.properties";

    /** A fresh program starts each time from a new copy of its data folder. KPat has none. */
    private record Program(
            String name, String javaOptions, Path data, boolean fresh, List<String> command, List<Start> starts) {
        Program(String name, String javaOptions, Path data, boolean fresh, List<String> command) {
            this(name, javaOptions, data, fresh, command, new ArrayList<>());
        }
    }

    private record Start(double mapped, double painted) {}

    private final Path folder = Files.createTempDirectory("cardhouse-benchmark");
    private final BlockingQueue<Long> mappings = new LinkedBlockingQueue<>();
    private final String display;
    private final IntBuffer screen;

    private StartupBenchmark() throws IOException, InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::cleanUp));
        Process xvfb = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24")
                .redirectError(Redirect.DISCARD)
                .start();
        display = ":" + xvfb.inputReader().readLine();
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            long bytes = 4L * WIDTH * HEIGHT;
            screen = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes)
                    .asIntBuffer();
        }
        command("openbox").start();
        SECONDS.sleep(2);
        BufferedReader windows = command("xprop", "-root", "-spy", "_NET_CLIENT_LIST")
                .redirectOutput(Redirect.PIPE)
                .start()
                .inputReader();
        Thread listener = new Thread(() ->
                windows.lines().filter(line -> line.contains("0x")).forEach(line -> mappings.add(System.nanoTime())));
        listener.setDaemon(true);
        listener.start();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> launchers = args.length > 2 ? List.of(args[0], args[2]) : List.of(args[0]);
        new StartupBenchmark().run(launchers, Integer.parseInt(args[1]));
    }

    private void run(List<String> launchers, int rounds) throws IOException, InterruptedException {
        Program kpat = new Program("KPat", "", null, false, List.of("kpat"));
        List<Program> programs = new ArrayList<>(List.of(kpat));
        List<Program> resting = new ArrayList<>(
                List.of(new Program("KPat", "", null, false, List.of("kpat", "--gametype", "klondike"))));
        String bare = "-XX:SharedArchiveFile=" + Path.of(System.getProperty("java.home"), "lib/server/classes.jsa");
        for (String launcher : launchers) {
            String name = launcher.equals(launchers.get(0)) ? "Cardhouse" : "The other";
            List<String> start = List.of(launcher);
            programs.add(new Program(name, "", data(NO_TOUR), false, start));
            programs.add(
                    new Program(name + ", with a hundred more plugins", "", hundredPlugins(launcher), false, start));
            programs.add(new Program(name + ", first start", "", data(NO_TOUR), true, start));
            programs.add(new Program(name + ", first start, until the tour is offered", "", data(""), true, start));
            programs.add(new Program(name + ", with only the JDK's class archive", bare, data(NO_TOUR), false, start));
            resting.add(new Program(name, "", data(NO_TOUR), false, List.of(launcher, "play", "klondike")));
            // The status bar's verdict is asked for, on a deal that uses up the solver's time.
            resting.add(new Program(
                    name + ", after a long search",
                    "",
                    data(NO_TOUR + "outlook=on\n"),
                    false,
                    List.of(launcher, "play", "spider", "1", "-o", "suits=4")));
        }

        // Each fills its caches, and Cardhouse leaves a game to come back to.
        for (Program program : programs) {
            if (!program.fresh()) {
                Process process = launch(program);
                SECONDS.sleep(8);
                close(process);
            }
        }
        for (int round = 0; round < rounds; round++) {
            for (Program program : programs) {
                program.starts().add(time(program));
            }
        }

        double base = sorted(kpat, Start::mapped)[rounds / 2];
        System.out.printf("Medians of %d starts, with the range, in ms%n", rounds);
        for (Program program : programs) {
            double[] mapped = sorted(program, Start::mapped);
            double[] painted = sorted(program, Start::painted);
            System.out.printf(
                    "%s: mapped %s, painted %s = %.2f x KPat's mapping%n",
                    program.name(), spread(mapped), spread(painted), painted[rounds / 2] / base);
        }
        for (Program program : resting) {
            weigh(program);
        }
    }

    /** A new data folder with these settings, or with none an empty one. */
    private Path data(String settings) throws IOException {
        Path data = Files.createTempDirectory(folder, "data");
        if (!settings.isEmpty()) {
            Files.writeString(data.resolve(SETTINGS), "format=1\n" + settings);
        }
        return data;
    }

    /** A data folder with a hundred more plugins: copies of Golf, each under an id of its own. */
    private Path hundredPlugins(String launcher) throws IOException {
        Path golf =
                Path.of(launcher).toRealPath().resolve("../../plugins/golf.jar").normalize();
        Path plugins = Files.createDirectories(data(NO_TOUR).resolve("plugins"));
        for (int i = 0; i < 100; i++) {
            try (FileSystem jar = FileSystems.newFileSystem(Files.copy(golf, plugins.resolve(i + ".jar")))) {
                Files.writeString(
                        jar.getPath("META-INF/MANIFEST.MF"), "Plugin-Id: copy" + i + "\nPlugin-Version: 1.0\n");
            }
        }
        return plugins.getParent();
    }

    private Start time(Program program) throws IOException, InterruptedException {
        int[] desktop = sample();
        List<int[]> frames = new ArrayList<>();
        List<Long> times = new ArrayList<>();
        long start = System.nanoTime();
        Process process = launch(program);
        long mapped = awaitWindow(program);
        while (System.nanoTime() - mapped < MILLISECONDS.toNanos(WATCH_MILLIS)) {
            frames.add(sample());
            times.add(System.nanoTime());
            MILLISECONDS.sleep(5);
        }
        close(process);

        int[] atRest = frames.get(frames.size() - 1);
        long window = differences(desktop, atRest);
        if (window == 0) {
            throw new IllegalStateException(program.name() + " painted nothing");
        }
        int first = 0;
        while (differences(frames.get(first), atRest) > window / 100) {
            first++;
        }
        return new Start((mapped - start) / 1e6, (times.get(first) - start) / 1e6);
    }

    private void weigh(Program program) throws IOException, InterruptedException {
        Process process = launch(program);
        awaitWindow(program);
        SECONDS.sleep(1);
        command("wmctrl", "-r", ":ACTIVE:", "-b", "add,maximized_vert,maximized_horz")
                .start()
                .waitFor();
        SECONDS.sleep(SETTLE_SECONDS);
        Duration before = process.info().totalCpuDuration().orElseThrow();
        SECONDS.sleep(REST_SECONDS);
        Duration used = process.info().totalCpuDuration().orElseThrow().minus(before);
        List<String> status = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"));
        close(process);
        System.out.printf(
                "%s at rest, maximised, over %d s: %.2f%% of a core, %d MiB resident (at most %d)%n",
                program.name(),
                REST_SECONDS,
                used.toMillis() / 10.0 / REST_SECONDS,
                mebibytes(status, "VmRSS"),
                mebibytes(status, "VmHWM"));
    }

    private static long mebibytes(List<String> status, String key) {
        String line =
                status.stream().filter(each -> each.startsWith(key)).findFirst().orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024;
    }

    private Process launch(Program program) throws IOException {
        mappings.clear();
        ProcessBuilder builder = command(program.command().toArray(String[]::new));
        builder.environment().merge("CARDHOUSE_OPTS", program.javaOptions(), (given, own) -> given + " " + own);
        if (program.data() != null) {
            Path data = program.fresh() ? data("") : program.data();
            if (program.fresh() && Files.exists(program.data().resolve(SETTINGS))) {
                Files.copy(program.data().resolve(SETTINGS), data.resolve(SETTINGS));
            }
            builder.environment().put("CARDHOUSE_DATA", data.toString());
        }
        return builder.start();
    }

    private long awaitWindow(Program program) throws InterruptedException {
        Long mapped = mappings.poll(30, SECONDS);
        if (mapped == null) {
            throw new IllegalStateException(program.name() + " opened no window");
        }
        return mapped;
    }

    private void close(Process process) throws IOException, InterruptedException {
        command("wmctrl", "-c", ":ACTIVE:").start().waitFor();
        if (!process.waitFor(3, SECONDS)) {
            process.destroyForcibly().waitFor();
        }
        MILLISECONDS.sleep(300);
    }

    /** A command on the benchmark's screen, which sees none of the user's settings, games or desktop services. */
    private ProcessBuilder command(String... words) {
        ProcessBuilder builder =
                new ProcessBuilder(words).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("XDG_.*|WAYLAND_DISPLAY|CARDHOUSE_DATA"));
        environment.putAll(Map.of("DISPLAY", display, "HOME", folder.toString(), "XDG_RUNTIME_DIR", folder.toString()));
        return builder;
    }

    private int[] sample() {
        int[] pixels = new int[(WIDTH / SAMPLE_EVERY) * (HEIGHT / SAMPLE_EVERY)];
        int next = 0;
        for (int y = 0; y < HEIGHT; y += SAMPLE_EVERY) {
            for (int x = 0; x < WIDTH; x += SAMPLE_EVERY) {
                // The top byte is unseen, and depends on how an image was copied.
                pixels[next++] = screen.get(y * WIDTH + x) & 0xffffff;
            }
        }
        return pixels;
    }

    private static long differences(int[] one, int[] other) {
        return IntStream.range(0, one.length).filter(i -> one[i] != other[i]).count();
    }

    private static double[] sorted(Program program, ToDoubleFunction<Start> moment) {
        return program.starts().stream().mapToDouble(moment).sorted().toArray();
    }

    private static String spread(double[] sorted) {
        return "%.0f (%.0f-%.0f)".formatted(sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
    }

    private void cleanUp() {
        List<ProcessHandle> children = ProcessHandle.current().descendants().toList();
        children.forEach(ProcessHandle::destroy);
        children.forEach(
                child -> child.onExit().completeOnTimeout(child, 3, SECONDS).join());
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            System.err.println("Could not remove " + folder + ": " + e);
        }
    }
}
