package dev.cardhouse.games.spider;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String WEIGHTS = """
            hint-sort: card=153 hidden=418 used=19 busy=-2 crowd=8 low=1 break=117 split=232 jump=-4 buries=-12 loose=32
                depth=-1 traps=21 hides=-6 tangle=23 pieces=27 reach=12 stranded=-31 pins=14 closed=-2 length=-13
                welcome=-5
            hint-table: move=100 draw=22 stuck=60
            hint-stock: card=572
            """;

    private Learned() {}
}
