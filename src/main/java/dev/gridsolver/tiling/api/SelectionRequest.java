package dev.gridsolver.tiling.api;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request for some of a board's tilings. */
interface SelectionRequest extends BoardRequest {

    String LIMIT = "How many tilings to give; by default 1";

    /** The largest integer that JavaScript holds exactly. */
    long MAX_SEED = (1L << 53) - 1;

    @Nullable
    Integer limit();

    static void requireSeed(@Nullable Long seed) {
        if (seed != null && (seed < 0 || seed > MAX_SEED)) {
            throw InvalidInputException.at("/seed", Words.outOfRange(seed, 0, MAX_SEED));
        }
    }

    default int tilings() {
        return Objects.requireNonNullElse(limit(), 1);
    }

    default void requireListable(Limits limits) {
        long listedCells = (long) tilings() * openCells();
        if (listedCells > limits.maxListedCells()) {
            throw InvalidInputException.at(
                    "/limit",
                    tilings() + " times " + Words.counted(openCells(), "open cell") + " is " + listedCells
                            + ", but the limit is " + limits.maxListedCells());
        }
    }
}
