package dev.cardhouse.engine.mechanics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the rules of a game that join piles.
 *
 * @param forced in order of priority
 */
public record Mechanics(
        Goal goal, @Nullable DrawRule draw, @Nullable PairRule pairs, List<ForcedMove> forced) {
    public List<Mechanic> all() {
        List<Mechanic> all = new ArrayList<>(forced);
        Stream.<@Nullable Mechanic>of(goal, draw, pairs)
                .filter(Objects::nonNull)
                .forEach(all::add);
        return all;
    }
}
