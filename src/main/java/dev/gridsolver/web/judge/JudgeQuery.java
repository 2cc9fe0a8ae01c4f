package dev.gridsolver.web.judge;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The query strings of the judge routes. */
public interface JudgeQuery {
    String TIME_LIMIT = "The time limit for the whole text; by default 10,000";

    /** Of {@code judge} and {@code judge/check}. */
    record Timed(
            @Parameter(description = TIME_LIMIT, schema = @Schema(implementation = Integer.class)) @Nullable
            Long timeLimitMs) {}

    /** Of {@code judge/report}. */
    record Reported(
            @Parameter(description = TIME_LIMIT, schema = @Schema(implementation = Integer.class)) @Nullable
            Long timeLimitMs,

            @Parameter(
                    description = "False only reads the text",
                    schema = @Schema(type = "boolean", defaultValue = "true"))
            @Nullable
            Boolean solve,

            @Parameter(
                    description = "True adds `summary`: the smallest wrong case, and warnings",
                    schema = @Schema(type = "boolean", defaultValue = "false"))
            @Nullable
            Boolean summary) {}

    /** Of {@code judge/tests}. */
    record Tests(
            @Parameter(description = "Picks the file, from 0 to 2^53-1; by default 1") @Nullable
            Long seed,

            @Parameter(
                    description = "From 1 to 1,000; by default as many as the judge has",
                    schema = @Schema(implementation = Integer.class))
            @Nullable
            Long cases) {}
}
