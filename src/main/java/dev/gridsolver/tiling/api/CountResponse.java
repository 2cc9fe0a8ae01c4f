package dev.gridsolver.tiling.api;

import io.swagger.v3.oas.annotations.media.Schema;

/** The answer of {@code tilings/count}. */
record CountResponse(
        @Schema(description = "The exact number of tilings; a string, since it may pass 2^53")
        String count,

        int openCells,
        long elapsedMs) {}
