package dev.cardhouse.games.house;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String WEIGHTS = """
            stock: card=256
            table: move=46 stuck=3
            supply: card=69 low=-1 busy=6
            build: card=124 used=-6 busy=4 crowd=-2 base=-5 break=20 jump=-1 buries=84 loose=25 depth=-1 blocks=7
                traps=60 dig=25 soon=-7
            park: card=62 used=-1 busy=-5 crowd=23 base=31 low=21 split=43 jump=47 buries=8 loose=-23 depth=9 blocks=57
                traps=-76 dig=3 soon=2
            hint-table: move=89 draw=9 spread=-10 turn=43 stuck=28 trust=1
            """;

    private Learned() {}
}
