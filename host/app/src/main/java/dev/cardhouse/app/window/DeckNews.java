package dev.cardhouse.app.window;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.decks.DeckChoices;
import dev.cardhouse.app.decks.DeckFolder;
import dev.cardhouse.app.ui.UiCommand;
import dev.cardhouse.app.window.bars.Notice;
import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.themes.Icons;
import javax.swing.SwingUtilities;

/** Brings what happens in the decks folder to the window. */
record DeckNews(Preferences preferences, Notice news, UiCommand settings) implements DeckFolder.Listener {
    @Override
    public void offer(DeckChoices choices) {
        SwingUtilities.invokeLater(() -> preferences.offer(choices));
    }

    @Override
    public void added(String name) {
        SwingUtilities.invokeLater(() -> news.show(Icons.INFO, "", text("decks.added", name), settings));
    }

    @Override
    public void warn(String problem) {
        SwingUtilities.invokeLater(() -> news.warn(problem));
    }
}
