package dev.cardhouse.dist.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardhouse.api.Game;
import dev.cardhouse.api.GameInfo;
import dev.cardhouse.app.plugins.ApiVersion;
import dev.cardhouse.app.plugins.PluginStatus.State;
import dev.cardhouse.dist.harness.Command;
import dev.cardhouse.dist.harness.Tree;
import dev.cardhouse.dist.plugins.Specimen.Deed;
import dev.cardhouse.dist.plugins.Specimen.Moment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pf4j.ExtensionPoint;

/** Each kind of bad jar, beside a good one. */
class BadJarsIT {
    private Folders folders;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Bad(String file, byte[] bytes, String cause) {
        @Override
        public String toString() {
            return file;
        }
    }

    static List<Bad> badJars() {
        byte[] whole = TestJar.of("half").bytes();
        int newer = Runtime.version().feature() + 1;
        List<Bad> jars = new ArrayList<>(List.of(
                new Bad("garbage.jar", "<html>404</html>".getBytes(UTF_8), "not a whole jar"),
                new Bad("empty.jar", new byte[0], "not a whole jar"),
                new Bad("half.jar", Arrays.copyOf(whole, whole.length / 2), "only partly copied"),
                new Bad("archive.zip", whole, "zip archive"),
                bad("no-id", jar -> jar.without("Plugin-Id"), "no Plugin-Id"),
                bad("no-version", jar -> jar.without("Plugin-Version"), "no Plugin-Version"),
                bad("odd-version", jar -> jar.version("latest"), "\"latest\", is not a version"),
                bad("odd-manifest", jar -> jar.entry(JarFile.MANIFEST_NAME, "Plugin-Id=x"), "manifest is malformed"),
                bad(
                        "newer-api",
                        jar -> jar.manifest("Plugin-Requires", "99.1.0"),
                        "version 99.1.0 of the plugin API, and this Cardhouse has " + ApiVersion.CURRENT),
                bad("odd-requires", jar -> jar.manifest("Plugin-Requires", ">>one"), "\">>one\", is not a version"),
                bad("needs-absent", jar -> jar.manifest("Plugin-Dependencies", "absent"), "must stand alone"),
                bad("needs-newer", jar -> jar.manifest("Plugin-Dependencies", "good@>=9.0.0"), "must stand alone"),
                bad("needs-itself", jar -> jar.manifest("Plugin-Dependencies", "needs-itself"), "must stand alone"),
                bad("no-index", jar -> jar.without(TestJar.INDEX), "extensions.idx is missing or empty"),
                bad("stale-index", jar -> jar.entry(TestJar.INDEX, "gone.Game"), "class gone.Game, which is not in"),
                bad("no-game", jar -> jar.entry(TestJar.INDEX, "java.lang.String"), "holds no games"),
                bad("abstract", jar -> jar.entry(TestJar.INDEX, Game.class.getName()), "must be a public class"),
                bad("lost-class", jar -> jar.without(TestJar.entryOf(Moment.class)), "Moment, which is not in the jar"),
                bad("lost-plugin", jar -> jar.manifest("Plugin-Class", "gone.Plugin"), "class gone.Plugin"),
                bad("later-word", jar -> jar.entry(TestJar.INDEX, "dev.cardhouse.api.Later"), "API does not have"),
                bad("prying", jar -> jar.entry(TestJar.INDEX, "dev.cardhouse.app.Main"), "not part of the plugin API"),
                bad("newer-java", jar -> jar.compiledFor(newer), "built for Java " + newer),
                bad("climbing-id", jar -> jar.game("../../escape", "Escape"), "lower-case letters, digits and hyphens"),
                bad("misdeal", jar -> jar.does(Deed.MISDEAL, Moment.DEFINE), "describes a game that cannot work"),
                bad("recursing", jar -> jar.does(Deed.RECURSE, Moment.DEFINE), "StackOverflowError")));
        for (Moment moment :
                List.of(Moment.INITIALISER, Moment.CONSTRUCTOR, Moment.START, Moment.INFO, Moment.DEFINE)) {
            jars.add(bad(
                    "throws-at-" + moment.name().toLowerCase(Locale.ROOT),
                    jar -> jar.does(Deed.THROW, moment),
                    "threw java.lang.IllegalStateException: out of cards"));
        }
        return jars;
    }

    private static Bad bad(String id, UnaryOperator<TestJar> spoil, String cause) {
        return new Bad(id + ".jar", spoil.apply(TestJar.of(id)).bytes(), cause);
    }

    @BeforeEach
    void aGoodJar(@TempDir Path root) {
        folders = new Folders(root);
        TestJar.of("good").in(folders.own);
    }

    @AfterEach
    void close() {
        folders.close();
    }

    @ParameterizedTest
    @MethodSource("badJars")
    void costsOnlyItselfAndIsLeftAsItWas(Bad bad) {
        Path file = TestJar.write(folders.own.resolve(bad.file()), bad.bytes());

        assertThat(folders.load()).containsExactly("good");
        assertThat(folders.status(bad.file()).state()).isEqualTo(State.FAILED);
        assertThat(folders.status(bad.file()).problem()).hasValueSatisfying(problem -> {
            assertThat(problem.cause()).contains(bad.cause());
            assertThat(problem.remedy()).isNotBlank();
        });
        assertThat(file).hasBinaryContent(bad.bytes());
    }

    @Test
    void theCommandAndTheLogNameEachWithItsCause() throws IOException {
        List<Bad> jars = new ArrayList<>(badJars());
        jars.add(bad("stops-badly", jar -> jar.does(Deed.THROW, Moment.STOP), "stop() threw"));
        jars.add(bad("greedy", jar -> jar.does(Deed.EXHAUST_MEMORY, Moment.DEFINE), "used up all the memory"));
        jars.add(bad("sql", jar -> jar.does(Deed.USE_SQL, Moment.DEFINE), "JDK module that this Java runtime lacks"));
        jars.forEach(bad -> TestJar.write(folders.own.resolve(bad.file()), bad.bytes()));
        TestJar.of("noisy").does(Deed.PRINT, Moment.DEFINE).in(folders.own);

        Command.Result games = Tree.built()
                .cardhouse(folders.data.root(), "games")
                .env("CARDHOUSE_OPTS", "-Xmx96m --limit-modules java.desktop,java.logging,java.naming")
                .run();

        assertThat(games.status()).isZero();
        assertThat(games.out().lines().map(line -> line.split(" ", 2)[0]))
                .contains("good", "noisy", "stops-badly", "the-house")
                .hasSize(Tree.built().jars("plugins").size() + 3);
        assertThat(games.err().lines()).hasSize(jars.size() + 1).contains("chatter");
        List<String> log = new ArrayList<>();
        try (Stream<Path> files = Files.list(folders.data.logs())) {
            for (Path file : files.toList()) {
                log.addAll(Files.readAllLines(file));
            }
        }
        for (Bad bad : jars) {
            assertThat(games.err().lines()).anyMatch(line -> line.startsWith(bad + ": ") && line.contains(bad.cause()));
            assertThat(log).anyMatch(line -> line.contains(bad + ": ") && line.contains(bad.cause()));
        }
    }

    @Test
    void aPluginMayUseAModuleThatTheHostDoesNot() {
        TestJar.of("sql").does(Deed.USE_SQL, Moment.DEFINE).in(folders.own);

        assertThat(folders.load()).containsExactly("good", "sql");
    }

    @Test
    void codeThatNeverReturnsHoldsUpNoOneAndIsWaitedForOnce() {
        TestJar.of("a-sleeper").does(Deed.SLEEP, Moment.INITIALISER).in(folders.own);
        TestJar.of("a-spinner").does(Deed.SPIN, Moment.DEFINE).in(folders.own);

        assertThat(folders.plugins().loadFirst(null))
                .hasValueSatisfying(game -> assertThat(game.id()).isEqualTo("good"));
        assertThat(folders.load()).containsExactly("good");
        assertThat(folders.problem("a-sleeper.jar")).contains("did not return within five seconds");
        assertThat(folders.problem("a-spinner.jar")).contains("did not return within five seconds");

        try (Sightings ran = new Sightings()) {
            folders.restart().loadAll();
            assertThat(ran.ids()).containsExactly("good");
            assertThat(folders.problem("a-spinner.jar")).contains("did not return within five seconds");
        }
    }

    @Test
    void aStopThatThrowsOrHangsDoesNotKeepItsGameInTheMenu() throws IOException {
        Path thrower = TestJar.of("thrower").does(Deed.THROW, Moment.STOP).in(folders.own);
        Path sleeper = TestJar.of("sleeper").does(Deed.SLEEP, Moment.STOP).in(folders.own);
        assertThat(folders.load()).containsExactly("good", "sleeper", "thrower");

        Files.delete(thrower);
        Files.delete(sleeper);

        assertThat(folders.load()).containsExactly("good");
    }

    @Test
    void pluginsThatNeedEachOtherAreBothRefused() {
        TestJar.of("hen").manifest("Plugin-Dependencies", "egg").in(folders.own);
        TestJar.of("egg").manifest("Plugin-Dependencies", "hen").in(folders.own);

        assertThat(folders.load()).containsExactly("good");
        assertThat(folders.problem("hen.jar")).contains("Plugin-Dependencies: egg");
        assertThat(folders.problem("egg.jar")).contains("Plugin-Dependencies: hen");
    }

    @Test
    void aJarWithItsOwnCopyOfTheApiPlays() {
        TestJar.of("fat")
                .with(Game.class)
                .with(GameInfo.class)
                .with(ExtensionPoint.class)
                .in(folders.own);

        assertThat(folders.load()).containsExactly("fat", "good");
    }

    @Test
    void aZipIsNotUnpackedOverTheFolderOfItsName() {
        Path mine = TestJar.write(folders.own.resolve("x/notes.txt"), "mine".getBytes(UTF_8));
        TestJar.of("x").as(folders.own.resolve("x.zip"));

        assertThat(folders.load()).containsExactly("good");
        assertThat(mine).hasContent("mine");
        assertThat(mine.getParent().toFile().list()).containsExactly("notes.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.jar", "z.jar"})
    void ofTwoJarsWithOneIdTheNewerWins(String newer) {
        TestJar.of("twin").version("1.9.0").game("twin", "Old").as(folders.own.resolve("m.jar"));
        TestJar.of("twin").version("1.10.0").game("twin", "New").as(folders.own.resolve(newer));

        assertThat(folders.plugins().loadAll().games())
                .map(game -> game.info().name())
                .containsExactly("good", "New");
        assertThat(folders.status("m.jar").state()).isEqualTo(State.SUPERSEDED);
        assertThat(folders.problem("m.jar")).contains("1.9.0", "1.10.0", newer);
    }

    @Test
    void theOlderTwinStepsInForOneThatFails() {
        TestJar.of("good").version("2.0.0").does(Deed.THROW, Moment.DEFINE).as(folders.own.resolve("good-2.jar"));

        assertThat(folders.load()).containsExactly("good");
        assertThat(folders.status("good.jar").state()).isEqualTo(State.READY);
        assertThat(folders.status("good-2.jar").state()).isEqualTo(State.FAILED);
    }

    @Test
    void anotherPluginCannotTakeTheIdOfABundledGame() {
        TestJar.of("zodiac").in(folders.installed);
        TestJar.of("copycat").game("zodiac", "Copy").in(folders.own);

        assertThat(folders.plugins().loadAll().games())
                .map(game -> game.info().name())
                .containsExactly("good", "zodiac");
        assertThat(folders.problem("copycat.jar")).contains("zodiac is taken by the bundled zodiac.jar");
    }

    @Test
    void aManifestAndAnIndexSavedByNotepadReadLikeCleanOnes() {
        TestJar.of("typed")
                .entry(JarFile.MANIFEST_NAME, "\uFEFFPlugin-Id: typed \r\nPlugin-Requires: 1.0\r\nPlugin-Version: v1.2")
                .entry(TestJar.INDEX, "\uFEFF" + Specimen.class.getName() + " \r\n\r\n# mine\r\n")
                .as(folders.own.resolve("Typed (1) é.JAR"));

        assertThat(folders.load()).containsExactly("good", "typed");
    }

    @Test
    void aPluginIdSteersNoFile() throws IOException {
        Path root = folders.data.root().getParent();
        TestJar.of("climber").manifest("Plugin-Id", "../../out").in(folders.own);

        assertThat(folders.load()).containsExactly("climber", "good");
        folders.plugins().setEnabled("../../out", false).join();

        assertThat(folders.load()).containsExactly("good");
        try (Stream<Path> files = Files.walk(root)) {
            assertThat(files.skip(1).map(root::relativize).map(Path::toString))
                    .allMatch(name -> name.startsWith("data"))
                    .noneMatch(name -> name.contains("out"));
        }
    }
}
