package dev.gridsolver.web.tiling;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.gridsolver.collections.LazyList;
import dev.gridsolver.input.Words;
import dev.gridsolver.tiling.Answer;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Placement;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.Tiling;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The answers of the tilings routes. */
interface TilingsResponse {
    record FindResponse(
            @Schema(description = "False is a proof that there is no tiling")
            boolean found,

            @Nullable TilingView tiling,

            @Schema(
                    description =
                            "If `limit` was given: so many different tilings, or all if there are fewer. The first is `tiling`.")
            @Nullable
            List<TilingView> tilings,

            @Nullable ReasonView reason,
            long elapsedMs) {}

    /** It has either the forced placements, or a reason. */
    record ForcedResponse(
            @Schema(description = "False is a proof that there is no tiling")
            boolean found,

            @Nullable TilingView forced,

            @Schema(description = "True if there is exactly one tiling, which is then `forced`") @Nullable
            Boolean unique,

            @Nullable ReasonView reason,
            long elapsedMs) {

        String title() {
            if (forced == null) {
                return "No tiling";
            }
            return Boolean.TRUE.equals(unique)
                    ? "The only tiling"
                    : Words.counted(forced.placements().size(), "forced piece");
        }
    }

    /** It has either a packing and its figures, or a reason. */
    record PackResponse(
            @Schema(description = "False is a proof that the pieces' `min`s cannot be met")
            boolean found,

            @Nullable TilingView tiling,
            @Nullable ReasonView reason,
            @Nullable Integer coveredCells,
            int openCells,

            @Schema(description = "If any piece was given a `value`: the total of the packing") @Nullable
            Long value,

            @Schema(description = "It is proven that no packing covers more or, if there is a `value`, is worth more")
            @Nullable
            Long upperBound,

            @Schema(description = "True if the packing reaches `upperBound`") @Nullable
            Boolean optimal,

            long elapsedMs,
            /* For the picture alone. */ @JsonIgnore String leftOut) {

        String title() {
            String proof = Boolean.TRUE.equals(optimal) ? "the most possible" : "not proven the most";
            String worth = value == null ? "" : "for a value of " + value + ", ";
            return found
                    ? coveredCells + " of " + Words.counted(openCells, "cell") + " covered, " + worth + proof
                    : "No packing";
        }
    }

    /** It has either a tiling and its figures, or a reason. */
    record CheapestResponse(
            @Schema(description = "False is a proof that there is no tiling")
            boolean found,

            @Nullable TilingView tiling,
            @Nullable ReasonView reason,

            @Schema(description = "The total `cost` of its pieces") @Nullable
            Long cost,

            @Schema(description = "It is proven that no tiling costs less") @Nullable
            Long lowerBound,

            @Schema(description = "True if `cost` is `lowerBound`") @Nullable
            Boolean optimal,

            long elapsedMs) {

        String title() {
            String proof = Boolean.TRUE.equals(optimal) ? "the least possible" : "not proven the least";
            return found ? "A cost of " + cost + ", " + proof : "No tiling";
        }
    }

    record CountResponse(
            @Schema(description = "The exact number of tilings; a string, since it may pass 2^53")
            String count,

            int openCells,
            long elapsedMs) {}

    record CoverageResponse(
            @Schema(description = "The exact number of tilings")
            String count,

            @Schema(
                    description =
                            "For each cell, row by row, the exact number of tilings in which it is covered; \"0\" if it is blocked")
            List<List<String>> covered,

            long elapsedMs) {}

    /** The answer of {@code tilings/list} and {@code tilings/sample}. */
    @Schema(name = "TilingsResponse")
    record SelectionResponse(
            @Schema(description = "The exact number of all the board's tilings")
            String count,

            List<TilingView> tilings,

            @Schema(description = "Of a sample: the seed that repeats it") @Nullable
            Long seed,

            long elapsedMs) {}

    record CatalogueResponse(List<NamedShape> pieces, List<NamedSet> sets) {

        static final CatalogueResponse ALL = new CatalogueResponse(
                Catalogue.SHAPES.entrySet().stream()
                        .map(shape ->
                                new NamedShape(shape.getKey(), shape.getValue().picture()))
                        .toList(),
                Catalogue.SETS.entrySet().stream()
                        .map(set -> new NamedSet(set.getKey(), set.getValue()))
                        .toList());

        record NamedShape(
                String name,

                @Schema(description = "Rows of `#` (part of the piece) and `.`")
                List<String> shape) {}

        record NamedSet(String name, List<String> members) {}
    }

    /** One tiling. */
    @Schema(name = "Tiling")
    record TilingView(List<PlacementView> placements) {
        static @Nullable TilingView firstOf(Answer<Tiling> answer) {
            return answer.tilings().isEmpty() ? null : of(answer.tilings().get(0));
        }

        static TilingView of(Tiling tiling) {
            return new TilingView(
                    LazyList.mapped(tiling.placements(), laid -> new PlacementView(laid.piece(), laid.cells())));
        }

        List<Placement> laid() {
            return LazyList.mapped(placements, placement -> new Placement(placement.piece(), placement.cells()));
        }
    }

    /** The proof that there is no answer. */
    @Schema(name = "Reason", description = "Why there is none.")
    record ReasonView(
            @Schema(
                    description =
                            "What was shown: `area`, `cell`, `room`, `colouring`, `weights` or `search`. More may be added.")
            String kind,

            @Schema(description = "A sentence for a person") String detail,

            @Schema(description = "The place, if there is one: up to 100 cells, each as [row, column]") @Nullable
            List<int[]> cells) {
        static @Nullable ReasonView of(Answer<?> answer) {
            Reason reason = answer.reason();
            return reason == null
                    ? null
                    : new ReasonView(
                            reason.kind().name().toLowerCase(Locale.ROOT),
                            reason.detail(),
                            reason.cells().isEmpty() ? null : reason.cells());
        }
    }

    /** One piece on the board. */
    @Schema(name = "Placement")
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record PlacementView(
            @Schema(description = "The catalogue's spelling, the label, or `piece0` for an unlabelled `pieces[0]`")
            String piece,

            @Schema(description = "Each as [row, column], from 0")
            int[][] cells) {}
}
