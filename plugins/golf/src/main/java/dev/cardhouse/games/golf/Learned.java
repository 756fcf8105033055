package dev.cardhouse.games.golf;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String WEIGHTS = """
            hint-supply: card=51 used=10 busy=-2 crowd=4 base=3 low=4 rare=677 break=69 jump=5 buries=-2 loose=1 depth=4
                traps=115
            hint-table: move=2 draw=3 turn=103
            """;

    private Learned() {}
}
