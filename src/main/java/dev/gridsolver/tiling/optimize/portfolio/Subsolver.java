package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * One way to tighten what is known of a {@link Component}. It works in turns. Each turn may be on another thread, so it
 * must not keep a budget between them.
 */
@FunctionalInterface
public interface Subsolver {
    /** Goes on from where it stopped, until the turn is over. False once it has nothing more to give. */
    boolean resume(Turn turn);

    /** The slices of work that it gets in a round. */
    default int slices() {
        return 1;
    }

    /** What a subsolver can show. */
    enum Power {
        /** It does not suit the component. */
        NOTHING,
        /** It may find arrangements or bounds, but cannot be counted on to settle the component. */
        SOMETHING,
        /** Given time and memory, it settles the component. */
        EVERYTHING;

        public static Power somethingIf(boolean suits) {
            return suits ? SOMETHING : NOTHING;
        }

        public static Power everythingIf(boolean suits) {
            return suits ? EVERYTHING : NOTHING;
        }
    }

    /** Makes a subsolver for a component. */
    @FunctionalInterface
    interface Starter {
        Subsolver start(Component component, SplittableRandom random, Budget budget);
    }

    /**
     * A subsolver's entry in the line-up.
     *
     * @param needsMatrix whether it asks for the component's matrix; if so, it starts only once the others have had as
     *     much work as writing the matrix takes
     */
    record Kind(String name, Function<Component, Power> power, boolean needsMatrix, Starter starter) {}
}
