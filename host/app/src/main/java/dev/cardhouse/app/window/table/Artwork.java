package dev.cardhouse.app.window.table;

import dev.cardhouse.app.window.geometry.TableGeometry;
import dev.cardhouse.app.window.paint.Backdrop;
import dev.cardhouse.app.window.paint.CardImages;
import dev.cardhouse.app.window.paint.DeckCache;
import dev.cardhouse.app.window.session.Errand;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the table's images up with its size and look. The old ones serve until the new ones are drawn, and at launch the
 * old ones are those of the last run.
 */
final class Artwork {
    /** Long enough for a window manager to have placed, and perhaps maximised, a new window. */
    private static final int SETTLE_MILLIS = 200;

    /** A deck that lasts less than this, as in a resize, is not worth keeping. */
    private static final int KEEP_AFTER_MILLIS = 1000;

    record Images(Backdrop backdrop, CardImages cards) {}

    private record Result(Images images, boolean newlyDrawn) {}

    private final Errand errand = new Errand("artwork");
    private final Errand keeping = new Errand("deck-cache");
    private final DeckCache cache;
    private final Runnable ready;
    private @Nullable Images images;

    Artwork(DeckCache cache, Runnable ready) {
        this.cache = cache;
        this.ready = ready;
    }

    Optional<Images> images() {
        return Optional.ofNullable(images);
    }

    void redraw(Deck deck, Surface surface, TableGeometry table) {
        boolean first = images == null;
        Optional<CardImages> kept = images().map(Images::cards).filter(cards -> cards.matches(deck, table.cardWidth()));
        errand.start(
                () -> {
                    Optional<CardImages> old = first ? cache.read(deck) : kept;
                    Backdrop backdrop = Backdrop.draw(surface, table);
                    CardImages cards = old.orElseGet(() -> new CardImages(deck, table.cardWidth(), table.cardHeight()));
                    return new Result(new Images(backdrop, cards), old.isEmpty());
                },
                result -> {
                    CardImages cards = result.images().cards();
                    images = result.images();
                    ready.run();
                    if (result.newlyDrawn()) {
                        keep(deck, cards);
                    } else if (!cards.matches(deck, table.cardWidth())) {
                        errand.start(() -> pause(SETTLE_MILLIS), settled -> redraw(deck, surface, table));
                    }
                });
    }

    /** Nothing more is written to the data folder. */
    void stop() {
        keeping.cancel();
    }

    private void keep(Deck deck, CardImages cards) {
        keeping.start(
                () -> {
                    pause(KEEP_AFTER_MILLIS);
                    cache.write(deck, cards);
                    return cards;
                },
                written -> {});
    }

    private static int pause(int millis) throws InterruptedException {
        Thread.sleep(millis);
        return millis;
    }
}
