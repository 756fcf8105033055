package dev.cardhouse.games.spider;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String ONE_SUIT = """
            hint-sort: card=73 hidden=335 used=-17 busy=3 crowd=8 base=19 low=2 break=190 split=610 jump=-6 buries=1
                loose=22 depth=1 traps=64 hides=-25 tangle=-18 pieces=-94 reach=-21 stranded=-102 pins=4 closed=109
                length=-8 welcome=-15
            hint-table: move=290 repeat=240 draw=6 stuck=29 turn=14
            hint-stock: card=352
            """;

    static final String TWO_SUITS = """
            hint-sort: card=48 hidden=53 busy=-11 crowd=17 break=37 split=285 jump=-4 buries=20 loose=48 depth=-8
                traps=56 tangle=152 pieces=-1 reach=9 stranded=97 closed=6 length=-16 welcome=-70 base=-2
                clutter=758 used=103 hides=-21
            hint-table: repeat=153 move=146 draw=9 turn=16 stuck=6
            """;

    private Learned() {}
}
