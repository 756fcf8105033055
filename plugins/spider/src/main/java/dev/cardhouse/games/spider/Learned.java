package dev.cardhouse.games.spider;

/** What the solver learned by playing this game. The rules do not depend on it. */
final class Learned {
    static final String WEIGHTS = """
            hint-sort: card=46 hidden=310 used=111 busy=1 crowd=1 base=-1 low=4 break=98 split=212 jump=2 buries=2
                loose=80 traps=44
            hint-table: move=97 draw=79 stuck=60 turn=40
            hint-stock: card=712
            """;

    private Learned() {}
}
