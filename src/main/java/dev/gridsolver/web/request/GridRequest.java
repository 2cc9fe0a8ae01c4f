package dev.gridsolver.web.request;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.settings.Limits;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A request that holds a wall or a board. A field that several requests have is described once, on the accessor of an interface, and
 * their records inherit the description.
 */
public interface GridRequest {
    @Schema(description = "If given, it is checked against the rows")
    @Nullable
    Integer width();

    @Schema(description = "If given, it is checked against the rows")
    @Nullable
    Integer height();

    /** Notes the faults that the types of the fields do not rule out. */
    void check(Faults faults, Limits limits);

    /** Throws an {@link InvalidInputException} that names each fault. */
    default void validate(Limits limits) {
        Faults faults = new Faults();
        check(faults, limits);
        if (this instanceof Search search) {
            faults.checkRange("/timeLimitMs", search.timeLimitMs(), 1, limits.maxTimeLimitMs());
        }
        faults.throwIfAny();
    }

    /** A request that takes a search to answer. */
    interface Search {
        @Schema(description = "The time limit, waiting for a free solver included; by default 10,000")
        @Nullable
        Integer timeLimitMs();
    }

    /** A search for the best of something. */
    interface Optimization extends Search {
        @Schema(
                description =
                        "When a limit ends the search: true gives 200 with `optimal: false`; false, the default, gives 422")
        @Nullable
        Boolean acceptBestFound();
    }
}
