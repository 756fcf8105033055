package dev.cardhouse.games.freecell;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String WEIGHTS = """
            build: card=392 used=2 busy=40 crowd=26 base=62 low=-1 break=210 jump=29 buries=262 loose=139 depth=4
                traps=10 dig=150 soon=4
            table: move=130 far=1067 repeat=550 stuck=141 spread=5
            cell: card=861 busy=188
            """;

    private Learned() {}
}
