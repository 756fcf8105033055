package dev.cardhouse.app.window.input;

import static dev.cardhouse.engine.text.Messages.counted;
import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.cards.Bits;
import dev.cardhouse.engine.cards.CardNames;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import dev.cardhouse.engine.describe.Refusals;
import dev.cardhouse.engine.describe.Remedies;
import dev.cardhouse.engine.play.Gestures;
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
        int[] buried = pairWithBuried(pile, count);
        if (session.rules().isStock(pile)) {
            draw();
        } else if (buried.length > 0) {
            letGo();
            session.play(buried);
        } else if (held == null) {
            playOrPickUp(pile, count);
        } else if (held.pile != pile) {
            // A refused target that could itself be picked up was most likely meant as a new choice.
            if (!putDown(pile)
                    && count > 0
                    && session.gestures().refusalToLift(pile, count).isEmpty()) {
                grip(pile, count);
            }
        } else if (count == 0) {
            letGo();
        } else if (held.count != count && Bits.has(held.targets, pile) && count == 1) {
            putDown(pile);
        } else if (held.count != count) {
            pickUp(pile, count);
        } else if (again && Bits.has(held.targets, pile)) {
            putDown(pile);
        } else if (again) {
            playObvious(pile, count);
        } else {
            letGo();
        }
    }

    /** The pair that a touch under the top of a pile makes with the card in hand or, with none, that pile's top card. */
    private int[] pairWithBuried(int pile, int depth) {
        Held held = grip;
        Gestures gestures = session.gestures();
        if (held == null) {
            // A bottom card may have other partners, so it is picked up.
            return gestures.isBottom(pile, depth) ? new int[0] : gestures.pairWithBuried(pile, pile, depth);
        }
        return held.count == 1 ? gestures.pairWithBuried(held.pile, pile, depth) : new int[0];
    }

    /** Picks cards up, or says why not. */
    boolean pickUp(int pile, int count) {
        Optional<String> refusal = session.gestures().refusalToLift(pile, Math.max(1, count));
        if (refusal.isPresent()) {
            letGo();
            session.refuse(remedies().afterLift(refusal.get(), pile, Math.max(1, count)));
            return false;
        }
        grip(pile, count);
        Position position = session.position();
        String card = CardNames.name(position.card(pile, position.size(pile) - count));
        session.say(text(
                session.gestures().lifted(pile, count) > 1 ? "window.holding.run" : "window.holding", card, count - 1));
        return true;
    }

    /** Puts the cards in hand on a pile, or lets them go and says why. */
    boolean putDown(int pile) {
        Held held = grip;
        if (held == null) {
            return false;
        }
        int to = session.gestures().meant(held.pile, held.count, pile);
        int[] moves = session.gestures().moves(held.pile, held.count, to);
        letGo();
        if (moves.length == 0) {
            session.refuse(
                    remedies().afterDrop(session.gestures().refusal(held.pile, held.count, to), to, held.targets));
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
                .map(remedies()::afterDraw)
                .ifPresentOrElse(session::refuse, () -> session.play(Moves.DRAW));
    }

    /** Plays the obvious move or says why there is none. Either way, nothing is left in hand for a later click to drop. */
    void playObvious(int pile, int count) {
        if (!pickUp(pile, count)) {
            return;
        }
        letGo();
        Gestures gestures = session.gestures();
        int[] moves = gestures.obvious(pile, count);
        if (moves.length > 0) {
            session.play(moves);
        } else if (gestures.targets(pile, count) != 0) {
            session.advise(text("window.notObvious"));
        } else {
            session.refuse(counted("window.nowhere", gestures.lifted(pile, count)));
        }
    }

    /** Sends cards to a foundation, or says why they cannot go. */
    void sendUp(int pile, int count) {
        Gestures gestures = session.gestures();
        int[] moves = gestures.sendUp(pile, count);
        if (moves.length > 0) {
            session.play(moves);
        } else {
            session.refuse(gestures.refusalToLift(pile, count)
                    .map(refusal -> remedies().afterLift(refusal, pile, count))
                    .orElseGet(() -> counted("window.notUp", gestures.lifted(pile, count))));
        }
    }

    /** A click where one click is to play: the obvious move if there is one, and otherwise as any other click. */
    void playOrTouch(int pile, int count) {
        boolean lifts = grip == null && count > 0 && session.gestures().canMove(pile, count);
        int[] moves = lifts ? session.gestures().obvious(pile, count) : new int[0];
        if (moves.length > 0) {
            session.play(moves);
        } else {
            touch(pile, count, false);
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

    private Remedies remedies() {
        return new Remedies(session.rules(), session.position());
    }

    private void grip(int pile, int count) {
        grip = new Held(pile, count, session.gestures().targets(pile, count));
        view.marksChanged();
    }
}
