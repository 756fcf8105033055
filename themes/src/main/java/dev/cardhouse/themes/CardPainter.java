package dev.cardhouse.themes;

import static dev.cardhouse.themes.Spec.ART;

import dev.cardhouse.themes.art.Drawings;
import dev.cardhouse.themes.art.Palette;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/** Paints one deck's cards at one size. {@code decks/defaults.properties} explains the keys that it reads. */
final class CardPainter {
    private static final List<String> SUITS = List.of("clubs", "diamonds", "hearts", "spades");
    private static final List<String> COURTS = List.of("jack", "queen", "king");
    private static final int JACK = 11;

    /** Rank glyphs and suit signs are drawn this tall. */
    private static final double GLYPH = 100;

    /** Java2D does not antialias a clip, which shows in the robes of cards narrower than this. */
    private static final int OVERSAMPLE_BELOW = 220;

    private final Spec spec;
    private final int w;
    private final int h;
    private final double unitX;
    private final double unitY;

    CardPainter(Spec spec, int w, int h) {
        this.spec = spec;
        this.w = w;
        this.h = h;
        this.unitX = w / CardShape.WIDTH;
        this.unitY = h / CardShape.HEIGHT;
    }

    void back(Graphics2D target) {
        Graphics2D g = Drawings.smooth(target);
        blank(g);
        wholeCard(g, spec.text("back.art"), spec);
        g.dispose();
    }

    void face(Graphics2D target, int rank, int suitIndex) {
        String suit = SUITS.get(suitIndex);
        Palette palette = paletteOf(suit);
        boolean doubleHeaded = Boolean.parseBoolean(spec.text("double-headed"));
        Graphics2D g = Drawings.smooth(target);
        blank(g);
        if (rank >= JACK) {
            court(g, suit + "/" + COURTS.get(rank - JACK), palette, doubleHeaded);
        } else if (spec.has("pip")) {
            sign(g, suit, palette, spec.numbers("pip"));
        } else if (rank == 1) {
            ART.paint(g, "aces/" + suit, palette, w / 2.0, h / 2.0, unitX);
        } else {
            pips(g, rank, suit, palette);
        }
        index(g, rank, suit, palette);
        if (doubleHeaded) {
            turn(g);
            index(g, rank, suit, palette);
        }
        g.dispose();
    }

    /** A key such as {@code hearts.robe} gives a role its colour within one suit. */
    private Palette paletteOf(String suit) {
        return role -> {
            String own = suit + "." + role;
            return spec.color(spec.has(own) ? own : role);
        };
    }

    private void blank(Graphics2D g) {
        g.setColor(spec.color("edge"));
        g.fill(CardShape.inset(w, h, 0));
        g.setColor(spec.color("paper"));
        g.fill(CardShape.inset(w, h, Math.max(1, Math.rint(unitX))));
    }

    private void index(Graphics2D g, int rank, String suit, Palette palette) {
        double[] place = spec.numbers(rank == 10 ? "index.ten" : "index.rank");
        // Whole pixels keep the top and foot of the glyph sharp on small cards.
        long top = Math.round(place[1] * unitY);
        long height = Math.round(place[2] * unitY);
        ART.paint(g, "ranks/" + rank, palette, place[0] * unitX, (double) top, height / GLYPH);
        for (double[] sign : spec.rows("index.suits")) {
            sign(g, suit, palette, sign);
        }
    }

    private void pips(Graphics2D g, int rank, String suit, Palette palette) {
        double size = spec.number(rank <= 3 ? "pips.few" : rank <= 8 ? "pips.some" : "pips.many");
        for (double[] pip : spec.rows("pips." + rank)) {
            double scale = size * unitX / GLYPH;
            boolean inverted = pip[1] > CardShape.HEIGHT / 2;
            ART.paint(g, "suits/" + suit, palette, pip[0] * unitX, pip[1] * unitY, inverted ? -scale : scale);
        }
    }

    private void sign(Graphics2D g, String suit, Palette palette, double[] place) {
        ART.paint(g, "suits/" + suit, palette, place[0] * unitX, place[1] * unitY, place[2] * unitX / GLYPH);
    }

    private void court(Graphics2D g, String figure, Palette palette, boolean doubleHeaded) {
        BufferedImage half = figure(figure, palette, doubleHeaded);
        g.drawImage(half, 0, 0, null);
        if (doubleHeaded) {
            g.drawImage(half, w, h, 0, h - half.getHeight(), 0, 0, w, half.getHeight(), null);
        }
        wholeCard(g, spec.text("court.frame"), palette);
    }

    /** The figure cut to the shape of its panel, in an image, so that a second head costs only a copy. */
    private BufferedImage figure(String name, Palette palette, boolean doubleHeaded) {
        int rows = doubleHeaded ? (int) Math.ceil(h * spec.number("court.reach") / CardShape.HEIGHT) : h;
        int zoom = w < OVERSAMPLE_BELOW ? 2 : 1;
        BufferedImage image = transparent(w * zoom, rows * zoom);
        Graphics2D g = image.createGraphics();
        g.scale(zoom * unitX, zoom * unitY);
        g.translate(CardShape.WIDTH / 2, 0);
        g.clip(ART.silhouette(spec.text("court.panel")));
        ART.paint(g, spec.text("court.panel"), palette, 0, 0, 1);
        double[] place = spec.numbers("court.figure");
        ART.paint(g, name, palette, place[0], place[1], place[2]);
        g.dispose();
        return zoom == 1 ? image : shrunk(image, w, rows);
    }

    private void wholeCard(Graphics2D target, String drawing, Palette palette) {
        Graphics2D g = (Graphics2D) target.create();
        g.scale(unitX, unitY);
        ART.paint(g, drawing, palette, CardShape.WIDTH / 2, CardShape.HEIGHT / 2, 1);
        g.dispose();
    }

    private void turn(Graphics2D g) {
        g.translate(w, h);
        g.scale(-1, -1);
    }

    private static BufferedImage shrunk(BufferedImage image, int width, int height) {
        BufferedImage small = transparent(width, height);
        Graphics2D g = small.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, 0, 0, width, height, null);
        g.dispose();
        return small;
    }

    private static BufferedImage transparent(int width, int height) {
        return new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB_PRE);
    }
}
