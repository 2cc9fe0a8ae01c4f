package dev.gridsolver.web.judge;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer of {@code judge/check}. */
@Schema(description = "A program has passed if `wrong` is 0 and there is no warning.")
public record CheckResponse(
        int cases,

        @Schema(description = "The number of cases whose answer is wrong or missing")
        int wrong,

        List<Report.Warning> warnings,
        @Nullable WrongCase smallestWrong) {
    static final String STATE_HINT =
            "if the program is right on this input alone, it keeps something from an earlier case";

    /** The case to look at first. */
    @Schema(description = "The first of the wrong cases with the fewest bricks or open cells")
    public record WrongCase(
            @Schema(description = "From 1") @JsonProperty("case")
            int number,

            @Schema(description = "The case alone, as judge text to give to the program")
            String input,

            @Schema(description = "What the program printed for it; empty if nothing")
            String printed,

            @Schema(description = "The right answer") String answer,
            @Nullable String hint) {}
}
