package dev.cardhouse.app.window;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.plugins.dialog.PluginsDialog;
import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.app.ui.Dialogs;
import dev.cardhouse.app.ui.FileDrop;
import dev.cardhouse.app.ui.Language;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.bars.Notice;
import dev.cardhouse.app.window.bars.NoticeArea;
import dev.cardhouse.app.window.commands.AppCommands;
import dev.cardhouse.app.window.commands.GlobalKeys;
import dev.cardhouse.app.window.commands.Menus;
import dev.cardhouse.app.window.games.AppServices;
import dev.cardhouse.app.window.games.GameHost;
import dev.cardhouse.app.window.games.GameSwitcher;
import dev.cardhouse.app.window.games.RecordTransfer;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.compile.Catalog;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.themes.AppIcon;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The frame, which holds a game's screen or, with no game installed, says where to put one. */
final class MainWindow implements GameHost {
    enum Ending {
        QUIT,
        NEW_LANGUAGE
    }

    private static final int PAINT_POLL_MILLIS = 80;
    private static final int MOST_PAINT_POLLS = 40;

    private final AppServices services;
    private final Warnings warnings;
    private final Consumer<Ending> onClosed;
    private final JFrame frame;
    private final WindowPlacement placement;
    private final Notice news;
    private final GameSwitcher switcher;
    private final RecordTransfer records;
    private final AppCommands commands;
    private final GlobalKeys keys;
    private final ThemeFollower theme;
    private @Nullable GameScreen screen;
    private boolean seated;

    /** Builds all that does not need a game. */
    MainWindow(AppServices services, Warnings warnings, Consumer<Ending> onClosed) {
        this.services = services;
        this.warnings = warnings;
        this.onClosed = onClosed;
        theme = new ThemeFollower(services.preferences());
        Language.applyToSwing();
        frame = new JFrame("Cardhouse");
        frame.setName("main");
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        placement = new WindowPlacement(frame, services.store().settings());

        news = new Notice("news");
        switcher = new GameSwitcher(services, this, news);
        records = new RecordTransfer(frame, services.store(), switcher);
        commands = new AppCommands(frame, services, records, placement::toggleFullScreen, this::close);
        keys = new GlobalKeys(UiCommand.stroke("menu Q"), this::close);
    }

    void open(Optional<FirstSitting.Found> first, Opening opening) {
        Thread.setDefaultUncaughtExceptionHandler(new UncaughtErrorHandler(services, warnings));
        first.ifPresentOrElse(found -> switcher.begin(found.game(), found.sitting()), this::empty);
        if (opening instanceof Opening.File) {
            review();
        } else if (opening instanceof Opening.Document document) {
            records.open(document.file());
        }
        services.preferences().onChange(this::followLanguage);
        frame.addWindowStateListener(event -> minimise((event.getNewState() & Frame.ICONIFIED) != 0));
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }
        });
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keys);
        if (screen != null) {
            placement.fitContents();
        }
        frame.setVisible(true);
        oncePainted(this::finishOpening);
        if (opening instanceof Opening.AtSettings) {
            SwingUtilities.invokeLater(commands.settings::run);
        }
    }

    /** What the first paint does not need stays off the processors until then, unless that takes very long. */
    private void oncePainted(Runnable rest) {
        AtomicInteger polls = new AtomicInteger();
        Timer poll = new Timer(PAINT_POLL_MILLIS, null);
        poll.addActionListener(due -> {
            if (screen == null || screen.isPainted() || polls.incrementAndGet() == MOST_PAINT_POLLS) {
                poll.stop();
                rest.run();
            }
        });
        poll.start();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A window without an icon still works.
    private void finishOpening() {
        if (!frame.isDisplayable()) {
            return;
        }
        CompletableFuture.supplyAsync(AppIcon::images)
                .thenAcceptAsync(frame::setIconImages, SwingUtilities::invokeLater);
        frame.setTransferHandler(new FileDrop(this::take, records::read));
        MacDesktop.connect(this::close, commands.settings::run, commands.about::run, this::take);
        if (seated && screen != null) {
            screen.session().openFirstDeal();
            screen.offerTour();
            frame.setJMenuBar(menus(screen));
            frame.revalidate();
        }
        theme.watch(frame);
        warnings.deliverTo(news::warn);
        services.decks().watch(new DeckNews(services.preferences(), news, commands.chooseCards));
        services.plugins().watch(catalog -> SwingUtilities.invokeLater(() -> offer(catalog)), warnings::post);
    }

    @Override
    public Optional<Session> session() {
        return seated ? Optional.ofNullable(screen).map(GameScreen::session) : Optional.empty();
    }

    @Override
    public void seat(Sitting sitting) {
        GameScreen shown = screen;
        if (shown == null) {
            shown = new GameScreen(frame, services, switcher, records, commands, news, sitting);
            screen = shown;
            if (frame.isShowing()) {
                shown.session().openFirstDeal();
            }
        } else {
            shown.session().seat(sitting);
        }
        if (!seated) {
            seated = true;
            frame.setContentPane(shown.panel());
            frame.setJMenuBar(frame.isShowing() ? menus(shown) : Menus.titles());
            frame.revalidate();
        }
        frame.setTitle(title(sitting.play()));
        shown.focusTable();
    }

    /** The plugins are closed later than the window, and may still report. */
    private void offer(Catalog catalog) {
        if (frame.isDisplayable()) {
            switcher.offer(catalog);
        }
    }

    private JMenuBar menus(GameScreen shown) {
        return Menus.forGame(commands, shown.commands(), switcher, services.preferences());
    }

    @Override
    public void review() {
        if (screen != null) {
            screen.review();
        }
    }

    @Override
    public void empty() {
        session().ifPresent(session -> session.pause(true));
        seated = false;
        frame.setContentPane(
                new NoticeArea(NoGamesPanel.panel(services.plugins().folder(), commands.plugins)).with(news));
        frame.setJMenuBar(Menus.forNoGame(commands));
        frame.setTitle("Cardhouse");
        frame.revalidate();
    }

    @Override
    public boolean confirm(String title, String question, String action) {
        return Dialogs.confirm(frame, title, question, action);
    }

    private static String title(Play play) {
        // Where FlatLaf draws the title bar, it is a label, which would render a name that begins with <html>.
        String name = play.rules().info().name();
        String key = play.deal().isPresent() ? "window.title.deal" : "window.title";
        return text(key, name.startsWith("<") ? " " + name : name, play.deal().orElse(0));
    }

    private void take(List<File> files) {
        for (File file : files) {
            PluginsDialog.installOr(frame, services.plugins(), file.toPath(), records::open);
        }
    }

    /** Stops the clock, and saves it. */
    void minimise(boolean on) {
        session().ifPresent(session -> session.minimise(on));
    }

    private void followLanguage() {
        if (!Language.isInUse(services.preferences().get(Preferences.Setting.LANGUAGE))) {
            // Later, since the box that chose it is still at work.
            SwingUtilities.invokeLater(() -> close(Ending.NEW_LANGUAGE));
        }
    }

    private void close() {
        close(Ending.QUIT);
    }

    private void close(Ending ending) {
        if (!frame.isDisplayable()) {
            return;
        }
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keys);
        placement.remember();
        switcher.close();
        records.close();
        if (screen != null) {
            screen.session().close();
        }
        frame.dispose();
        warnings.hold();
        onClosed.accept(ending);
    }
}
