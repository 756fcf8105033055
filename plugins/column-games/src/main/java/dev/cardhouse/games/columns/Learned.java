package dev.cardhouse.games.columns;

/** What the solver learned by playing these games. The rules do not depend on it. */
final class Learned {
    static final String BAKERS_DOZEN = """
            build: card=185 used=183 busy=-15 crowd=-4 base=6 low=3 break=38 jump=-1 buries=116 loose=16 depth=1
                blocks=49 traps=63 dig=21 soon=3
            table: move=98 repeat=5 stuck=50 spread=-2
            """;

    static final String FORTY_AND_EIGHT = """
            build: card=67 used=161 crowd=1 base=12 low=1 break=106 jump=1 buries=158 loose=31 blocks=21 traps=124
                dig=13 soon=-15
            table: move=39 draw=51 repeat=13 stuck=72 spread=1
            supply: card=458
            """;

    static final String FORTY_THIEVES = """
            build: card=78 used=45 busy=4 crowd=-1 base=14 low=4 break=123 jump=-1 buries=134 loose=43 depth=2 blocks=16
                traps=96 dig=12
            table: move=33 draw=17 repeat=19 stuck=114 spread=-4
            supply: card=680
            hint-build: card=49 used=49 busy=-14 crowd=-1 base=-1 low=2 break=78 jump=1 buries=67 loose=14 depth=3
                blocks=20 traps=-11 dig=32 hides=35 tangle=54 pieces=-26 reach=-89 stranded=7 pins=10 closed=48
                length=2 welcome=5
            hint-table: move=33 draw=5 stuck=21 spread=4 turn=50 trust=1
            hint-supply: card=346
            """;

    static final String GYPSY = """
            runs: card=170 hidden=117 used=3 busy=6 crowd=12 base=3 break=120 buries=-3 loose=52 depth=-1 blocks=20
                traps=47 dig=14 soon=1
            table: move=60 draw=32 repeat=9 spread=1
            stock: card=581
            """;

    static final String SIMPLE_SIMON = """
            sort: card=38 used=120 busy=1 crowd=-5 base=6 break=251 split=331 jump=-1 buries=28 loose=20 depth=6
                traps=76
            table: move=100 repeat=21 stuck=42
            """;

    private Learned() {}
}
