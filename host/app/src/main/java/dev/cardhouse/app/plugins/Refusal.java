package dev.cardhouse.app.plugins;

/** A file cannot be used as a plugin, or something that the player asked for cannot be done. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    Refusal(String cause, String remedy) {
        this(new Problem(cause, remedy));
    }

    Refusal(String cause, String remedy, String fix) {
        this(new Problem(cause, remedy, fix));
    }

    static Refusal forAuthor(String cause, String fix) {
        return new Refusal(Problem.forAuthor(cause, fix));
    }

    Refusal(Problem problem) {
        super(problem.toString(), null, false, false);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
