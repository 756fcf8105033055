package dev.cardhouse.app.window.games;

import dev.cardhouse.app.store.Sitting;
import dev.cardhouse.app.window.session.Session;
import java.util.Optional;

/** What the switcher asks of the window. */
public interface GameHost {
    /** The game on the table, unless no game is installed. */
    Optional<Session> session();

    void seat(Sitting sitting);

    /** Offers to step through the moves of the game just seated. */
    void review();

    /** Clears the table, as there is no game to put on it. */
    void empty();

    /** Asks before an action, and waits for the answer. */
    boolean confirm(String title, String question, String action);
}
