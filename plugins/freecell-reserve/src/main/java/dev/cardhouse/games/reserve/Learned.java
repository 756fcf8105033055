package dev.cardhouse.games.reserve;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String WEIGHTS = """
            park: card=824 used=36 crowd=1 base=2 break=918 split=-7 jump=-1 buries=-42 loose=182 depth=16 blocks=234
                traps=-6 dig=156 soon=-39
            table: move=295 spread=-4 stuck=66
            build: card=504 busy=-3 crowd=3 base=77 low=9 break=117 jump=5 buries=607 loose=53 depth=-2 blocks=-78
                traps=46 dig=138 soon=9
            """;

    private Learned() {}
}
