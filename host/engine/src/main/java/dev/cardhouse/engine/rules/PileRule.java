package dev.cardhouse.engine.rules;

/**
 * One pile of a game.
 *
 * @param name as records spell it: {@code wall3}
 * @param coveredBy the set of piles that must be empty before this one is in play
 */
public record PileRule(int index, String name, Group group, Place place, int dealtDown, int dealtUp, long coveredBy) {
    /** As a sentence names it: "wall 3", or "the reserve". */
    public String label() {
        return group.count() == 1
                ? "the " + group.name()
                : group.name() + " " + name.substring(group.name().length());
    }

    public int dealt() {
        return dealtDown + dealtUp;
    }
}
