package dev.cardhouse.games.sequences;

/** What the solver learned by playing these games. The rules do not depend on it. */
final class Learned {
    static final String CRUEL = """
            build: card=85 used=56 busy=-1 crowd=1 base=2 low=1 break=126 jump=-3 buries=170 loose=29 blocks=33 traps=82
                dig=10 soon=-6
            table: move=91 draw=46 repeat=5 stuck=56 spread=2
            stock: card=710
            """;

    static final String LA_BELLE_LUCIE = """
            build: card=93 used=98 busy=-3 crowd=-1 base=7 break=62 buries=161 loose=27 depth=2 blocks=53 traps=97
                dig=22 soon=-5
            table: move=66 draw=64 repeat=31 stuck=66
            stock: card=664
            """;

    private Learned() {}
}
