package dev.cardhouse.app.window.input;

import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.Position;

/** The cards that the keyboard is on. It stays out of sight until a key is used. */
public final class Focus {
    private final Session session;
    private final InputTarget view;
    private int pile;
    private int count = 1;
    private boolean visible;

    public Focus(Session session, InputTarget view) {
        this.session = session;
        this.view = view;
    }

    public int pile() {
        return pile;
    }

    /** How many of the pile's top cards it holds; 0 on an empty pile. */
    public int count() {
        return Math.min(count, session.position().size(pile));
    }

    public boolean isVisible() {
        return visible;
    }

    /** Goes to the top card, or on to the next pile if this one has left the table. */
    public void refresh(boolean anotherGame) {
        Position position = session.position();
        pile = anotherGame
                ? Bits.stream(session.rules().flow().playable()).findFirst().orElse(0)
                : pile;
        count = 1;
        for (int tried = 0; tried < position.pileCount() && !view.table().shows(position, pile); tried++) {
            pile = Math.floorMod(pile - 1, position.pileCount());
        }
    }

    void moveTo(int newPile, int newCount) {
        pile = newPile;
        count = Math.max(1, newCount);
        visible = true;
        view.marksChanged();
    }

    /** Brings it into sight, and returns its pile. */
    int show() {
        moveTo(pile, count());
        return pile;
    }

    void hide() {
        if (visible) {
            visible = false;
            view.marksChanged();
        }
    }
}
