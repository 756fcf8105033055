package dev.cardhouse.games.freecell;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String WEIGHTS = """
            build: card=338 used=39 busy=34 crowd=2 base=23 break=232 jump=22 buries=194 loose=137 depth=5 blocks=13
                traps=28 dig=141 soon=13
            table: move=90 far=1854 repeat=1707 stuck=190 spread=1
            cell: card=1079 busy=114
            """;

    private Learned() {}
}
