package dev.cardhouse.app.decks;

import static dev.cardhouse.engine.text.Messages.text;

import dev.cardhouse.themes.Back;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Faces;
import java.util.ArrayList;
import java.util.List;

/** The faces and backs to choose from, ours first, and why any deck in the folder is not among them. Immutable. */
public final class DeckChoices {
    public static final DeckChoices BUILT_IN = new DeckChoices(List.of(), List.of(), false);

    private final List<Faces> faces = new ArrayList<>();
    private final List<Back> backs = new ArrayList<>(Back.builtIn());
    private final List<String> problems = new ArrayList<>();
    private final boolean reading;

    DeckChoices(List<PlayerDeck> decks, List<String> otherProblems, boolean reading) {
        this.reading = reading;
        for (Deck ours : Deck.all()) {
            faces.add(ours.faces());
        }
        for (PlayerDeck deck : decks) {
            deck.faces().ifPresent(faces::add);
            backs.addAll(deck.backs());
            deck.problem().ifPresent(reason -> problems.add(text("decks.unusable", deck.name(), reason)));
        }
        problems.addAll(otherProblems);
    }

    public static String name(Faces faces) {
        return PlayerDeck.fileOf(faces.id()).map(PlayerDeck::nameOf).orElseGet(() -> text("themes.deck." + faces.id()));
    }

    public static String name(Back back) {
        String id = back.id();
        return PlayerDeck.fileOf(id)
                .map(file -> text("decks.back", PlayerDeck.nameOf(file), id.substring(id.lastIndexOf('/') + 1)))
                .orElseGet(() -> text("themes.back." + id));
    }

    public List<Faces> faces() {
        return List.copyOf(faces);
    }

    public List<Back> backs() {
        return List.copyOf(backs);
    }

    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** Whether more decks are still being checked. */
    public boolean isReading() {
        return reading;
    }

    /** Faces that are not here give way to our first, and a back to the one that comes with the faces. */
    public Deck deck(String facesId, String backId) {
        Faces chosen = faces.get(0);
        for (Faces each : faces) {
            chosen = each.id().equals(facesId) ? each : chosen;
        }
        for (Back back : backs) {
            if (back.id().equals(backId)) {
                return new Deck(chosen, back);
            }
        }
        return new Deck(chosen);
    }
}
