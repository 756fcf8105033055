package dev.cardhouse.engine.cards;

/**
 * One visible part of a move: what the player did, or something that it forced.
 *
 * @param after the table once this step is done, which may be a position that play never rests in
 */
public record Step(Kind kind, int from, int to, int count, Position after) {
    /** Why the cards moved. */
    public enum Kind {
        PLACE,
        PAIR,
        DRAW,
        REDEAL,
        GATHER,
        TURN_UP,
        REFILL,
        CLEAR,
        /** A pile moves up into a gap. */
        SLIDE,
        /** A card leaves from under another. */
        DISCARD;

        /** Those that carry cards between piles with no move by the player. */
        public static Kind[] forced() {
            return new Kind[] {REFILL, CLEAR, SLIDE, DISCARD};
        }
    }
}
