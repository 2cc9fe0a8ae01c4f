package dev.gridsolver.settings;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/** The limits in force. Each is a setting under {@code gridsolver.limits}; a bad one stops start-up. */
@Validated
@ConfigurationProperties(prefix = "gridsolver.limits", ignoreUnknownFields = false)
public record Limits(
        @Schema(description = "Rows, and columns, of a wall") @DefaultValue("64") @Min(1) @Max(64)
        int maxWallSide,

        @Schema(description = "Marbles of a solve, or drops of a replay") @DefaultValue("256") @Min(0) @Max(1024)
        int maxMarbles,

        @Schema(description = "Drops times cells of a replay") @DefaultValue("250000") @Min(1)
        int maxReplayCells,

        @Schema(description = "Rows, and columns, of a board") @DefaultValue("10000") @Min(1) @Max(30_000)
        int maxBoardSide,

        @Schema(description = "Cells of a board") @DefaultValue("250000") @Min(1) @Max(4_000_000)
        int maxBoardCells,

        @Schema(description = "Kinds of piece, once sets are expanded") @DefaultValue("256") @Min(1) @Max(256)
        int maxPieceKinds,

        @Schema(description = "Cells of a piece") @DefaultValue("1024") @Min(1) @Max(2048)
        int maxPieceCells,

        @Schema(description = "Characters of a piece's label") @DefaultValue("64") @Min(1) @Max(1024)
        int maxLabelLength,

        @Schema(description = "Tilings in one list or sample") @DefaultValue("100") @Min(1) @Max(10_000)
        int maxTilings,

        @Schema(description = "Tilings times open cells of one list or sample") @DefaultValue("250000") @Min(1)
        int maxListedCells,

        @Schema(description = "Digits of a list's offset") @DefaultValue("20000") @Min(1) @Max(100_000)
        int maxOffsetDigits,

        @Schema(description = "Bytes of a request body") @DefaultValue("2097152") @Min(1) @Max(1 << 28)
        int maxBodyBytes,

        @Schema(description = "Cases in one judge text") @DefaultValue("10000") @Min(1)
        int maxJudgeCases,

        @Schema(description = "Time for a whole request body to arrive") @DefaultValue("10000") @Min(1)
        int bodyTimeoutMs,

        @Schema(description = "Time limit of a request that sets none") @DefaultValue("10000") @Min(1)
        int defaultTimeLimitMs,

        @Schema(description = "Longest time limit that a request may set") @DefaultValue("60000") @Min(1)
        int maxTimeLimitMs,

        @Schema(description = "Long solves that run at once") @DefaultValue("0") @Min(1) @Max(1024)
        int solverSlots,

        @Schema(description = "Long solves that may wait for a slot") @DefaultValue("8") @Min(0) @Max(128)
        int queueLength,

        @Schema(description = "Memory of one solve") @DefaultValue("0") @Min(1 << 20) @Max(MAX_SOLVE_BYTES)
        long solveMemoryBytes) {

    /** The tiling tables address their words with ints. */
    private static final long MAX_SOLVE_BYTES = 8L << 30;

    /** Zero for {@code solverSlots} or {@code solveMemoryBytes} stands for what suits this JVM's cores and heap. */
    public Limits {
        HeapPlan heap = HeapPlan.ofThisJvm();
        if (solverSlots == 0) {
            long fitting = solveMemoryBytes > 0 ? Math.max(1, heap.slotBytes() / solveMemoryBytes) : Long.MAX_VALUE;
            solverSlots =
                    (int) Math.min(fitting, heap.slotsFor(Runtime.getRuntime().availableProcessors()));
        }
        if (solveMemoryBytes == 0) {
            solveMemoryBytes = Math.min(MAX_SOLVE_BYTES, heap.slotBytes() / Math.max(1, solverSlots));
        }
        if (solverSlots > 0 && solveMemoryBytes > heap.slotBytes() / solverSlots) {
            throw new IllegalArgumentException(
                    "solver-slots (" + solverSlots + ") times solve-memory-bytes (" + solveMemoryBytes
                            + ") is more than the " + heap.slotBytes() + " bytes that this heap has for solves");
        }
        if (defaultTimeLimitMs > maxTimeLimitMs) {
            throw new IllegalArgumentException("default-time-limit-ms (" + defaultTimeLimitMs
                    + ") is more than max-time-limit-ms (" + maxTimeLimitMs + ")");
        }
    }
}
