package dev.cardhouse.games.spider;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String ONE_SUIT = """
            hint-sort: card=73 hidden=335 used=-17 busy=3 crowd=8 base=19 low=2 break=190 split=610 jump=-6 buries=1
                loose=22 depth=1 traps=64 hides=-25 tangle=-18 pieces=-94 reach=-21 stranded=-102 pins=4 closed=109
                length=-8 welcome=-15
            hint-table: move=290 draw=6 stuck=29 turn=14
            hint-stock: card=352
            """;

    static final String MIXED_SUITS = """
            hint-sort: card=153 hidden=418 used=19 busy=-2 crowd=8 low=1 break=117 split=232 jump=-4 buries=-12 loose=32
                depth=-1 traps=21 hides=-6 tangle=23 pieces=27 reach=12 stranded=-31 pins=14 closed=-2 length=-13
                welcome=-5
            hint-table: move=100 draw=22 stuck=60
            hint-stock: card=572
            """;

    private Learned() {}
}
