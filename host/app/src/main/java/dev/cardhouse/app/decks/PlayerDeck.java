package dev.cardhouse.app.decks;

import dev.cardhouse.themes.Back;
import dev.cardhouse.themes.Deck;
import dev.cardhouse.themes.Faces;
import dev.cardhouse.themes.art.Images;
import java.awt.image.BufferedImage;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One folder or zip in the decks folder, as it was at one moment. Its files may be spoiled at any time, so a card that
 * cannot be drawn is drawn from our own deck, and the deck has a problem from then on. Safe for use by several threads.
 */
final class PlayerDeck {
    /** What the ids of its faces and backs begin with. The deck's file name follows. */
    static final String ID = "decks/";

    /** Most decks have the suit under the rank, which takes more of a fan than ours do. */
    private static final Faces.Index INDEX = new Faces.Index(0.24, 0.15, 0.19);

    /** Each card is kept at this width, so that the many small pictures of the gallery need not read it again. */
    private static final int SMALL = 80;

    private final String file;
    private final long stamp;
    private final Runnable spoiled;
    private final List<Card> cards = new ArrayList<>();
    private final List<PlayerBack> backs = new ArrayList<>();
    private final Faces faces = new PlayerFaces();
    private volatile @Nullable String problem;

    /**
     * Reads the names of the deck's files, and nothing of what is in them.
     *
     * @param spoiled runs, on any thread, if a card later fails to draw
     */
    PlayerDeck(Path path, Runnable spoiled) {
        this.spoiled = spoiled;
        file = String.valueOf(path.getFileName());
        DeckFiles files = new DeckFiles(path);
        stamp = files.stamp();
        try {
            DeckContents contents = DeckContents.of(files.images());
            contents.faces().forEach(entry -> cards.add(new Card(new CardFile(files, entry))));
            contents.backs().forEach(entry -> backs.add(new PlayerBack(new Card(new CardFile(files, entry)))));
        } catch (DeckException e) {
            problem = e.getMessage();
        }
    }

    /** The name of the folder or zip that a face's or a back's id belongs to. */
    static Optional<String> fileOf(String id) {
        return id.startsWith(ID) ? Optional.of(id.split("/", -1)[1]) : Optional.empty();
    }

    String file() {
        return file;
    }

    String name() {
        return nameOf(file);
    }

    static String nameOf(String file) {
        return file.replaceFirst("(?i)(?<=.)\\.zip$", "");
    }

    long stamp() {
        return stamp;
    }

    /** A sentence on why the deck cannot be used. */
    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    Optional<Faces> faces() {
        return problem != null || cards.isEmpty() ? Optional.empty() : Optional.of(faces);
    }

    List<Back> backs() {
        return problem != null ? List.of() : List.copyOf(backs);
    }

    /** Draws every card, to find any problem before the player can choose the deck. Slow. */
    void check() {
        try {
            for (Card card : cards) {
                card.small();
            }
            for (PlayerBack back : backs) {
                back.card.small();
            }
        } catch (DeckException e) {
            problem = e.getMessage();
        }
    }

    /** It differs once ours have stood in, so that those are never kept under the deck's name. */
    private String editionOf(String id) {
        return id + " " + stamp + " " + (problem == null) + " "
                + Deck.all().get(0).edition();
    }

    private final class Card {
        private final CardFile source;
        private volatile SoftReference<@Nullable BufferedImage> small = new SoftReference<>(null);

        Card(CardFile source) {
            this.source = source;
        }

        BufferedImage drawOr(int width, int height, Supplier<BufferedImage> standIn) {
            if (problem == null) {
                try {
                    return width <= SMALL * 3 / 4 ? Images.scaled(small(), width, height) : source.draw(width, height);
                } catch (DeckException e) {
                    problem = e.getMessage();
                    spoiled.run();
                }
            }
            return standIn.get();
        }

        BufferedImage small() throws DeckException {
            BufferedImage image = small.get();
            if (image == null) {
                image = source.draw(SMALL, (int) (SMALL * Deck.ASPECT));
                small = new SoftReference<>(image);
            }
            return image;
        }
    }

    private final class PlayerFaces implements Faces {
        @Override
        public String id() {
            return ID + file;
        }

        @Override
        public Index index() {
            return INDEX;
        }

        @Override
        public Back usualBack() {
            return backs.isEmpty() ? Deck.all().get(0).back() : backs.get(0);
        }

        @Override
        public String edition() {
            return editionOf(id());
        }

        @Override
        public BufferedImage draw(int card, int width, int height) {
            return cards.get(card)
                    .drawOr(width, height, () -> Deck.all().get(0).faces().draw(card, width, height));
        }

        // One at a time, since a large scan takes much memory to decode.
        @Override
        public List<BufferedImage> draw(int width, int height) {
            List<BufferedImage> drawn = new ArrayList<>();
            for (int card = 0; card < COUNT; card++) {
                drawn.add(draw(card, width, height));
            }
            return drawn;
        }
    }

    private final class PlayerBack implements Back {
        private final Card card;

        PlayerBack(Card card) {
            this.card = card;
        }

        @Override
        public String id() {
            return ID + file + "/" + CardFileNames.stem(card.source.entry().path());
        }

        @Override
        public String edition() {
            return editionOf(id());
        }

        @Override
        public BufferedImage draw(int width, int height) {
            return card.drawOr(width, height, () -> Deck.all().get(0).back().draw(width, height));
        }
    }
}
