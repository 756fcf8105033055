package dev.cardhouse.app.window.table;

import dev.cardhouse.app.window.geometry.TableGeometry;
import dev.cardhouse.app.window.paint.Backdrop;
import dev.cardhouse.app.window.paint.CardImages;
import dev.cardhouse.app.window.session.Errand;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Surface;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the table's images up with its size and look. The old ones serve until the new ones are drawn. */
final class Artwork {
    record Images(Backdrop backdrop, CardImages cards) {}

    private final Errand errand = new Errand("artwork");
    private final Runnable ready;
    private @Nullable Images images;

    Artwork(Runnable ready) {
        this.ready = ready;
    }

    Optional<Images> images() {
        return Optional.ofNullable(images);
    }

    void redraw(Deck deck, Surface surface, TableGeometry table) {
        Optional<CardImages> kept = images().map(Images::cards).filter(cards -> cards.matches(deck, table.cardWidth()));
        errand.start(
                () -> new Images(
                        Backdrop.draw(surface, table),
                        kept.orElseGet(() -> new CardImages(deck, table.cardWidth(), table.cardHeight()))),
                drawn -> {
                    images = drawn;
                    ready.run();
                });
    }
}
