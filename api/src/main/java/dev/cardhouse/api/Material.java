package dev.cardhouse.api;

/**
 * What a shape of the {@link Scenery} is made of. Each table surface has its own colours for these. Not an enum, so that
 * more can be added without breaking a plugin.
 *
 * @since 1.1
 */
public final class Material {
    /** Courses of brick. */
    public static final Material BRICK = new Material("brick");

    /** Rows of roof tiles. */
    public static final Material TILE = new Material("tile");

    /** Pale and smooth, for trim. */
    public static final Material STONE = new Material("stone");

    /** Upright planks. */
    public static final Material WOOD = new Material("wood");

    /** A warm glow, as of a lit window. */
    public static final Material LIGHT = new Material("light");

    /** Leaves. */
    public static final Material FOLIAGE = new Material("foliage");

    /** Darkens whatever lies beneath. */
    public static final Material SHADE = new Material("shade");

    private final String word;

    private Material(String word) {
        this.word = word;
    }

    /** Returns its name in lower case. */
    @Override
    public String toString() {
        return word;
    }
}
