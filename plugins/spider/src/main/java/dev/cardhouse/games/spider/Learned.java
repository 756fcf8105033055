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
            hint-sort: card=52 hidden=117 busy=-6 crowd=18 break=70 split=280 jump=-5 buries=11 loose=11 depth=-6
                traps=37 tangle=90 pieces=-1 reach=28 stranded=132 closed=6 length=-19 welcome=-53 base=-3
                clutter=695 used=70 hides=-1 pins=3
            hint-table: repeat=208 move=109 draw=9 turn=16 stuck=28
            """;

    private Learned() {}
}
