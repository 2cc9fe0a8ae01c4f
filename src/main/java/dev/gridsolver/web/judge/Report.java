package dev.gridsolver.web.judge;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridsolver.judge.Verdict;
import dev.gridsolver.web.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A judge text, answered case by case. */
@Schema(description = "A judge text, answered case by case.")
public record Report<Q, R>(List<Case<Q, R>> cases, @Nullable Summary summary) {

    /** What a student should look at first. */
    @Schema(description = "Only with `summary=true`.")
    public record Summary(
            @Schema(description = "The number of cases whose `matches` is false")
            int wrong,

            @Schema(description = "The first of those with the fewest bricks or open cells") @Nullable
            Integer smallestWrong,

            List<Warning> warnings) {}

    /** A reason why the judge's verdict may differ. */
    public record Warning(
            @Schema(
                    description =
                            "`format`, `constraints`, `missing` or `unchecked`, each once at most. More may be added.")
            String kind,

            String detail) {
        static List<Warning> of(Verdict<?> verdict) {
            return verdict.warnings().entrySet().stream()
                    .map(warning -> new Warning(warning.getKey(), warning.getValue()))
                    .toList();
        }
    }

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
