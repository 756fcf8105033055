package dev.cardhouse.themes;

import dev.cardhouse.themes.art.Outlines;
import dev.cardhouse.themes.art.Prerendered;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The step of the build that draws what a start shows, since loading JSVG would take as long as the start itself. */
public final class Prerenderer {
    private Prerenderer() {}

    /** The one argument is the folder of this module's classes. */
    public static void main(String[] args) throws IOException {
        Path classes = Path.of(args[0]);
        for (Icons icon : Icons.values()) {
            Outlines.store(classes, icon.drawing());
        }
        for (String mark : SlotMark.drawings()) {
            Outlines.store(classes, mark);
        }
        for (int size : AppIcon.SIZES) {
            Prerendered.store(classes, "emblem-" + size, List.of(AppIcon.draw(size)));
        }
        for (int width : Deck.PRERENDERED_WIDTHS) {
            Prerendered.store(classes, "deck-" + width, Deck.all().get(0).draw(width, (int) (width * Deck.ASPECT)));
        }
    }
}
