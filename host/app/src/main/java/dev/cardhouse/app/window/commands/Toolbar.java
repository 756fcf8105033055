package dev.cardhouse.app.window.commands;

import static dev.cardhouse.engine.text.Messages.text;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JToolBar;

/** The buttons above the table. Finish takes the place of Hint for as long as it can be used. */
public final class Toolbar {
    private Toolbar() {}

    public static JToolBar of(PlayCommands commands, AppCommands app) {
        JToolBar bar = new JToolBar();
        bar.add(commands.gallery.toolButton(true));
        bar.add(commands.newDeal.toolButton(true));
        bar.add(commands.restart.toolButton(true));
        bar.addSeparator();
        bar.add(commands.undo.toolButton(true));
        bar.add(commands.redo.toolButton(true));
        bar.addSeparator();
        JButton hint = commands.hint.toolButton(true);
        JButton solution = commands.solution.toolButton(true);
        solution.setText(text("command.solution.short"));
        JButton finish = commands.finish.toolButton(true);
        finish.putClientProperty(
                FlatClientProperties.STYLE,
                "toolbar.selectedBackground: $Button.default.background; foreground: $Button.default.foreground;"
                        + " toolbar.hoverBackground: $Button.default.hoverBackground;"
                        + " toolbar.pressedBackground: $Button.default.pressedBackground");
        finish.setSelected(true);
        finish.setVisible(false);
        commands.finish.addPropertyChangeListener(event -> {
            finish.setVisible(commands.finish.isEnabled());
            hint.setVisible(!finish.isVisible());
            solution.setVisible(!finish.isVisible());
        });
        bar.add(hint);
        bar.add(solution);
        bar.add(finish);
        bar.add(Box.createHorizontalGlue());
        bar.add(commands.rules.toolButton(false));
        bar.add(commands.statistics.toolButton(false));
        bar.add(app.settings.toolButton(false));
        return bar;
    }
}
