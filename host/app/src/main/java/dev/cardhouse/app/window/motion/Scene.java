package dev.cardhouse.app.window.motion;

import dev.cardhouse.app.window.geometry.CardLocation;
import dev.cardhouse.app.window.geometry.TableGeometry;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Position;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The cards as they are seen, catching up with the game. The game never waits for them: a new move sends each card on
 * from wherever it has got to. Time is passed in, in milliseconds.
 */
public final class Scene {
    private static final int PER_PILE = 256;
    private static final int OPENED = Sprite.AIRBORNE / 2;
    private static final int HELD = Sprite.AIRBORNE * 2;
    private static final long DEAL = 700;
    private static final long DEAL_FLIGHT = 260;

    private final List<List<Sprite>> piles = new ArrayList<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private TableGeometry table;
    private Position position;

    public Scene(TableGeometry table, Position position) {
        this.table = table;
        this.position = position;
        for (int pile = 0; pile < position.pileCount(); pile++) {
            List<Sprite> cards = new ArrayList<>();
            for (int card : position.cards(pile)) {
                cards.add(new Sprite(Cards.face(card)));
            }
            piles.add(cards);
            sprites.addAll(cards);
        }
        snap(table);
    }

    public TableGeometry table() {
        return table;
    }

    /** Where the cards are bound. */
    public Position position() {
        return position;
    }

    /** In the order to draw them. */
    public List<Sprite> sprites() {
        sprites.sort(Comparator.comparingInt(Sprite::depth));
        return sprites;
    }

    /** Puts every card in its place at once, on a table that may have a new size. */
    public void snap(TableGeometry resized) {
        table = resized;

        for (int pile = 0; pile < piles.size(); pile++) {
            List<Point> corners = table.corners(position, pile);
            for (int i = 0; i < corners.size(); i++) {
                piles.get(pile).get(i).put(corners.get(i).x, corners.get(i).y, isUp(pile, i), depth(pile, i));
            }
        }
    }

    /** Sends the cards through these positions. A pace of 2 takes twice the usual time, and 0 none. One pile lies open for reading, or with -1 none. */
    public void play(List<Keyframe> keyframes, int opened, long now, double pace) {
        sprites.forEach(Sprite::halt);
        queue(keyframes, opened, now, pace);
    }

    /** Sends the cards on from where they are to their places on a table of another size. */
    public void glide(TableGeometry resized, long now, double pace) {
        table = resized;
        play(Keyframe.to(position), -1, now, pace);
    }

    /** Dims these cards, and no others. */
    public void dim(Predicate<CardLocation> which) {
        for (int pile = 0; pile < piles.size(); pile++) {
            for (int i = 0; i < piles.get(pile).size(); i++) {
                piles.get(pile).get(i).dim(which.test(new CardLocation(pile, i)));
            }
        }
    }

    private void queue(List<Keyframe> keyframes, int opened, long now, double pace) {
        for (Keyframe keyframe : keyframes) {
            List<Sprite> moved = regroup(keyframe.position());
            for (int pile = 0; pile < piles.size(); pile++) {
                List<Point> corners = pile == opened ? table.opened(position, pile) : table.corners(position, pile);
                for (int i = 0; i < corners.size(); i++) {
                    Sprite sprite = piles.get(pile).get(i);
                    sprite.head(new Sprite.Leg(
                            now + (long) (keyframe.start() * pace),
                            (long) (keyframe.length() * pace),
                            corners.get(i),
                            isUp(pile, i),
                            pile == opened ? OPENED + i : depth(pile, i),
                            moved.contains(sprite)));
                }
            }
        }
    }

    /** Gathers the cards into a pack, deals them out row by row, and then sends them through any keyframes. */
    public void deal(List<Keyframe> then, long now, double pace) {
        int stock = largestHiddenPile();
        Rectangle pack = stock >= 0
                ? table.slot(stock)
                : table.cardAt(new Point((table.width() - table.cardWidth()) / 2, table.height() - table.cardHeight()));
        int toDeal = Math.max(1, sprites.size() - (stock < 0 ? 0 : position.size(stock)));
        List<List<Point>> corners = new ArrayList<>();
        for (int pile = 0; pile < piles.size(); pile++) {
            corners.add(table.corners(position, pile));
        }
        int dealt = 0;
        for (int row = 0; dealt < toDeal && row < sprites.size(); row++) {
            for (int pile = 0; pile < piles.size(); pile++) {
                if (pile != stock && row < position.size(pile)) {
                    Sprite sprite = piles.get(pile).get(row);
                    sprite.put(pack.x, pack.y, false, OPENED - dealt);
                    sprite.head(new Sprite.Leg(
                            now + (long) (pace * DEAL * dealt++ / toDeal),
                            (long) (pace * DEAL_FLIGHT),
                            corners.get(pile).get(row),
                            isUp(pile, row),
                            depth(pile, row),
                            true));
                }
            }
        }
        queue(then, -1, now + (long) (pace * (DEAL + DEAL_FLIGHT)), pace);
    }

    /** Holds cards of a pile in the air, from so deep upward, the lowest with its corner here. Returns all that this disturbs. */
    public Rectangle hold(int pile, int depth, int count, Point corner) {
        List<Point> corners = table.corners(position, pile);
        int first = corners.size() - depth;
        Rectangle dirty = new Rectangle(0, 0, -1, -1);
        for (int i = first; i < first + count; i++) {
            Sprite sprite = piles.get(pile).get(i);
            dirty.add(bounds(sprite));
            sprite.put(
                    corner.x + corners.get(i).x - corners.get(first).x,
                    corner.y + corners.get(i).y - corners.get(first).y,
                    true,
                    HELD + i);
            dirty.add(bounds(sprite));
        }
        return dirty;
    }

    /** Moves every card on to this moment. Returns all that this disturbs, which may be nothing. */
    public Rectangle advance(long now) {
        Rectangle dirty = new Rectangle(0, 0, -1, -1);
        for (Sprite sprite : sprites) {
            if (sprite.isMoving()) {
                Rectangle before = bounds(sprite);
                if (sprite.advance(now)) {
                    dirty.add(before);
                    dirty.add(bounds(sprite));
                }
            }
        }
        return dirty;
    }

    public boolean isMoving() {
        return sprites.stream().anyMatch(Sprite::isMoving);
    }

    /** Every card, pile by pile from the bottom up. */
    List<Sprite> inPileOrder() {
        return piles.stream().flatMap(List::stream).toList();
    }

    /** Matches the sprites to a new position, and returns those that changed pile. */
    private List<Sprite> regroup(Position next) {
        List<Sprite> loose = new ArrayList<>();
        for (int pile = 0; pile < piles.size(); pile++) {
            List<Sprite> cards = piles.get(pile);
            int same = 0;
            while (same < Math.min(cards.size(), next.size(pile))
                    && cards.get(same).face() == Cards.face(next.card(pile, same))) {
                same++;
            }
            loose.addAll(cards.subList(same, cards.size()));
            cards.subList(same, cards.size()).clear();
        }
        List<Sprite> moved = List.copyOf(loose);
        for (int pile = 0; pile < piles.size(); pile++) {
            for (int i = piles.get(pile).size(); i < next.size(pile); i++) {
                int face = Cards.face(next.card(pile, i));
                Sprite match = loose.stream()
                        .filter(sprite -> sprite.face() == face)
                        .findFirst()
                        .orElseThrow();
                loose.remove(match);
                piles.get(pile).add(match);
            }
        }
        position = next;
        return moved;
    }

    private int largestHiddenPile() {
        return IntStream.range(0, piles.size())
                .filter(pile -> position.size(pile) > 1 && Cards.isDown(position.top(pile)) && !table.isFanned(pile))
                .reduce((one, other) -> position.size(other) > position.size(one) ? other : one)
                .orElse(-1);
    }

    private boolean isUp(int pile, int index) {
        return !Cards.isDown(position.card(pile, index));
    }

    private int depth(int pile, int index) {
        return table.layer(pile) * PER_PILE + index;
    }

    private Rectangle bounds(Sprite sprite) {
        return table.cardAt(new Point(sprite.x(), sprite.y()));
    }
}
