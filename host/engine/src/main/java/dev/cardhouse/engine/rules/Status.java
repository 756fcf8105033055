package dev.cardhouse.engine.rules;

/** How a game stands. It is lost only when no legal move is left. */
public enum Status {
    PLAYING,
    WON,
    LOST
}
