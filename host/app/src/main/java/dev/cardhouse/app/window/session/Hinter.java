package dev.cardhouse.app.window.session;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.app.ui.LatestTask;
import dev.cardhouse.engine.advice.Hints;
import dev.cardhouse.engine.describe.Narration;
import dev.cardhouse.engine.play.FoundationChooser;
import dev.cardhouse.engine.play.Play;
import dev.cardhouse.engine.teaching.HintReason;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Fetches hints in the background, and offers another each time it is asked. Listeners hear of each offer. */
public final class Hinter extends Notifier {
    /** The lines found in one state of the game, and which of them is on show. */
    private record Offer(Play play, List<int[]> lines, int index) {}

    private final Session session;
    private final LatestTask task = new LatestTask("hints");
    private @Nullable Hints hints;
    private @Nullable Offer offer;
    private boolean showsLine;

    public Hinter(Session session) {
        this.session = session;
        session.onChange(change -> {
            task.cancel();
            offer = null;
            showsLine = false;
            hints = change.isAnotherGame() ? null : hints;
        });
    }

    /** The move on offer, which is always one for the position on the table. */
    public OptionalInt shown() {
        return offer == null || offer.play != session.play()
                ? OptionalInt.empty()
                : OptionalInt.of(offer.lines.get(offer.index)[0]);
    }

    /** Why the move on offer is worth making; empty if there is none. */
    public String reason() {
        return offer == null || shown().isEmpty()
                ? ""
                : HintReason.of(session.rules(), session.position(), offer.lines.get(offer.index));
    }

    /** The move on offer and those that would follow it, as far as the player could foresee them. */
    public List<HintReason.Foreseen> line() {
        return offer == null || shown().isEmpty()
                ? List.of()
                : HintReason.foreseen(session.rules(), session.position(), offer.lines.get(offer.index));
    }

    /** Whether the player has asked to see the whole line of the move on offer. */
    public boolean showsLine() {
        return showsLine && shown().isPresent();
    }

    /** Shows the rest of the line, with a hint first if there is none; or hides it again. */
    public void toggleLine() {
        showsLine = !showsLine();
        if (shown().isPresent()) {
            changed();
        } else {
            ask();
        }
    }

    public void ask() {
        if (offer != null) {
            offer(offer.lines, (offer.index + 1) % offer.lines.size());
        } else if (!task.isRunning()) {
            Play play = session.play();
            Hints source = hints == null ? Hints.of(play.rules()) : hints;
            hints = source;
            task.start(
                    () -> source.suggest(play).stream()
                            .map(line -> FoundationChooser.arrange(play.rules(), play.position(), line))
                            .toList(),
                    found -> offer(found, 0));
        }
    }

    /** Takes the hint off the table, and says whether there was one. */
    public boolean dismiss() {
        boolean showing = shown().isPresent();
        if (showing) {
            offer = null;
            showsLine = false;
            session.say("");
            changed();
        }
        return showing;
    }

    private void offer(List<int[]> lines, int index) {
        if (lines.isEmpty()) {
            session.say(text("window.hint.none"));
            return;
        }
        offer = new Offer(session.play(), lines, index);
        String move = Narration.advice(session.rules(), session.position(), lines.get(index)[0]);
        String advice = text("guide.hint.reasoned", move, reason());
        session.assist();
        session.advise(
                text(lines.size() == 1 ? "window.hint" : "window.hint.numbered", advice, index + 1, lines.size()));
        changed();
    }
}
