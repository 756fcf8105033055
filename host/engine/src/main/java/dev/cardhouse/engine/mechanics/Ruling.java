package dev.cardhouse.engine.mechanics;

/** Whether a move is allowed, or else the first rule that it breaks. */
public enum Ruling {
    ALLOWED,
    GAME_WON,
    NO_DRAWING,
    DRAW_COVERED,
    NO_REDEAL,
    NOTHING_TO_DRAW,
    GAP_BEFORE_DRAW,
    GAP_TO_FILL,
    NO_GAP_TO_DEAL,
    DRAW_MUST_WAIT,
    NO_BOTTOM_CARD,
    NOT_A_SOURCE,
    TOO_FEW_CARDS,
    SOURCE_COVERED,
    FACE_DOWN,
    MUST_STAY,
    ONE_AT_A_TIME,
    NOT_A_RUN,
    SAME_PILE,
    TARGET_COVERED,
    NOT_A_PAIR,
    PAIR_TARGET_COVERED,
    WRONG_SOURCE,
    TAKES_NO_GROUPS,
    FULL,
    WRONG_START,
    DOES_NOT_FIT,
    RESTRICTED,
    VETOED
}
