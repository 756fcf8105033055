package dev.cardhouse.app.window.input;

import static dev.cardhouse.engine.text.Messages.counted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.Refusals;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cards that the player has picked up, and what touching a pile does. The mouse and the keyboard share it. */
public final class Selection {
    /** The top cards of a pile, and the set of piles that would take them. */
    public record Held(int pile, int count, long targets) {}

    private final Session session;
    private final InputTarget view;
    private @Nullable Held grip;

    public Selection(Session session, InputTarget view) {
        this.session = session;
        this.view = view;
    }

    public Optional<Held> held() {
        return Optional.ofNullable(grip);
    }

    /**
     * A click, or its like on the keyboard: draws, picks up or puts down.
     *
     * @param again whether touching the cards in hand plays their obvious move, rather than letting them go
     */
    void touch(int pile, int count, boolean again) {
        Held held = grip;
        if (session.rules().isStock(pile)) {
            draw();
        } else if (held == null) {
            playOrPickUp(pile, count);
        } else if (held.pile != pile) {
            // A refused target that could itself be picked up was most likely meant as a new choice.
            if (!putDown(pile)
                    && count > 0
                    && session.gestures().refusalToLift(pile, count).isEmpty()) {
                grip(pile, count);
            }
        } else if (held.count != count) {
            pickUp(pile, count);
        } else if (again) {
            playObvious(pile, count);
        } else {
            letGo();
        }
    }

    /** Picks cards up, or says why not. */
    boolean pickUp(int pile, int count) {
        Optional<String> refusal = session.gestures().refusalToLift(pile, Math.max(1, count));
        if (refusal.isPresent()) {
            letGo();
            session.refuse(refusal.get());
            return false;
        }
        grip(pile, count);
        Position position = session.position();
        String card = CardNames.name(position.card(pile, position.size(pile) - count));
        session.say(text(count > 1 ? "window.holding.run" : "window.holding", card, count - 1));
        return true;
    }

    /** Puts the cards in hand on a pile, or lets them go and says why. */
    boolean putDown(int to) {
        Held held = grip;
        if (held == null) {
            return false;
        }
        int[] moves = session.gestures().moves(held.pile, held.count, to);
        letGo();
        if (moves.length == 0) {
            session.refuse(session.gestures().refusal(held.pile, held.count, to));
        } else {
            session.play(moves);
        }
        return moves.length > 0;
    }

    void letGo() {
        if (grip != null) {
            forget();
            session.say("");
            view.marksChanged();
        }
    }

    /** Lets go without a word, for when something else has the player's attention. */
    public void forget() {
        grip = null;
    }

    void draw() {
        letGo();
        Refusals.ofMove(session.rules(), session.position(), Moves.DRAW)
                .ifPresentOrElse(session::refuse, () -> session.play(Moves.DRAW));
    }

    void playObvious(int pile, int count) {
        if (!pickUp(pile, count)) {
            return;
        }
        int[] moves = session.gestures().obvious(pile, count);
        if (moves.length > 0) {
            letGo();
            session.play(moves);
        } else if (grip != null && grip.targets != 0) {
            session.say(text("window.notObvious"));
        } else {
            letGo();
            session.refuse(counted("window.nowhere", count));
        }
    }

    private void playOrPickUp(int pile, int count) {
        int[] only = count == 1 ? session.gestures().only(pile) : new int[0];
        if (only.length > 0) {
            session.play(only);
        } else if (pickUp(pile, count)
                && grip != null
                && grip.targets == 0
                && session.rules().pairs().isEmpty()) {
            long ever = session.rules().flow().targets(pile);
            if (Long.bitCount(ever) == 1) {
                // Its one place will not have it, and this says why.
                putDown(Bits.first(ever));
            }
        }
    }

    private void grip(int pile, int count) {
        grip = new Held(pile, count, session.gestures().targets(pile, count));
        view.marksChanged();
    }
}
