package dev.gridsolver.batch;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridsolver.http.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A judge text, answered case by case. */
@Schema(description = "A judge text, answered case by case.")
public record Report<Q, R>(List<Case<Q, R>> cases) {

    /** One case. {@code request} can be posted as it is, and {@code result} is what that gives. */
    public record Case<Q, R>(
            @Schema(description = "From 1") @JsonProperty("case")
            int number,

            Q request,
            @Nullable R result,
            @Nullable Problem problem,

            @Schema(description = "The answer pasted below the cases") @Nullable
            String expected,

            @Schema(description = "Whether the result is the pasted answer") @Nullable
            Boolean matches) {}
}
