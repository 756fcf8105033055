package dev.cardhouse.dist.harness;

import static org.assertj.swing.core.MouseButton.LEFT_BUTTON;

import dev.cardhouse.app.window.table.TableView;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.play.Play;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;

/** A player's hands on the mouse and the keyboard. Piles go by the names that records give them. */
public record Hands(Robot robot, TableView table) {
    public int pile(String name) {
        return play().rules().pile(name).orElseThrow().index();
    }

    /** The lowest of the top cards of a pile, or its slot if it is empty. */
    public Rectangle bounds(int pile, int count) {
        int size = play().position().size(pile);
        return App.ask(() -> size == 0 ? table.slotBounds(pile) : table.cardBounds(pile, size - count));
    }

    /** A point that shows, however the card is covered. */
    public Point grip(int pile, int count) {
        Rectangle card = bounds(pile, count);
        return count == 1
                ? new Point((int) card.getCenterX(), (int) card.getCenterY())
                : new Point(card.x + 1, card.y + 1);
    }

    public void moveTo(Point point) {
        robot.moveMouse(table, point);
    }

    /** Lifts cards, and carries them until they lie over a pile, or so far to its right. */
    public void carry(int from, int count, int to, int offBy) {
        Point grip = grip(from, count);
        Rectangle start = bounds(from, count);
        Rectangle end = bounds(to, 1);
        moveTo(grip);
        robot.pressMouse(LEFT_BUTTON);
        moveTo(new Point(grip.x + 20, grip.y + 20));
        moveTo(new Point(grip.x + end.x - start.x + offBy, grip.y + end.y - start.y));
        robot.waitForIdle();
    }

    public void release(MouseButton button) {
        robot.releaseMouse(button);
        robot.waitForIdle();
    }

    public void drag(String from, int count, String to) {
        carry(pile(from), count, pile(to), 0);
        release(LEFT_BUTTON);
    }

    public void click(String pile) {
        robot.click(table, grip(pile(pile), 1), LEFT_BUTTON, 1);
    }

    public void rightClick(Point point) {
        moveTo(point);
        // Both at once, or a slow machine would make it a hold.
        App.ask(() -> {
            for (int id : new int[] {MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED}) {
                table.dispatchEvent(new MouseEvent(table, id, 0, 0, point.x, point.y, 1, false, MouseEvent.BUTTON3));
            }
            return point;
        });
    }

    public void doubleClick(String pile) {
        robot.click(table, grip(pile(pile), 1), LEFT_BUTTON, 2);
    }

    /** Makes a move by dragging, or by clicking the stock, and waits until it is made. */
    public void make(int move) {
        Play before = play();
        if (move == Moves.DRAW) {
            moveTo(grip(before.rules().draw().orElseThrow().stock(), 1));
            robot.pressMouse(LEFT_BUTTON);
        } else {
            carry(Moves.from(move), Moves.count(move), Moves.to(move), 0);
        }
        release(LEFT_BUTTON);
        App.await("move " + (before.moveCount() + 1), () -> table.play() != before);
    }

    public void type(int... keys) {
        robot.focusAndWaitForFocusGain(table);
        for (int key : keys) {
            robot.pressAndReleaseKey(key);
        }
    }

    public void typeWithCtrl(int key) {
        robot.focusAndWaitForFocusGain(table);
        robot.pressKey(KeyEvent.VK_CONTROL);
        robot.pressAndReleaseKey(key);
        robot.releaseKey(KeyEvent.VK_CONTROL);
    }

    private Play play() {
        return App.ask(table::play);
    }
}
