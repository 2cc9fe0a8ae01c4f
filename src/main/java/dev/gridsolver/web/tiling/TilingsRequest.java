package dev.gridsolver.web.tiling;

import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.web.request.Faults;
import dev.gridsolver.web.request.GridRequest;
import dev.gridsolver.web.tiling.TilingsResponse.PlacementView;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bodies of the tilings routes. */
interface TilingsRequest extends GridRequest, GridRequest.Search {
    String COARSER_UNIT = "; for real sizes a coarser unit will do, such as centimetres in place of millimetres";

    @Schema(
            description =
                    "The board's rows, top to bottom: `.` is to be covered, `?` may be covered or stay empty, `#` is blocked.")
    List<String> board();

    @Schema(description = "The kinds of piece; by default the L-tromino, `[{\"name\": \"L3\"}]`.")
    @Nullable
    List<PieceSpec> pieces();

    @Schema(
            description =
                    "Pieces that lie on the board already, as the answers give them. Only tilings with them all count.")
    @Nullable
    List<PlacementView> placed();

    @Schema(
            description =
                    "How two pieces may touch: `any` (the default), `corners` (never along an edge) or `none` (not even at a corner)",
            example = "none")
    @Nullable
    String touching();

    /** Notes the faults of the fields that are this request's own. {@link PuzzleReader} finds those of the pieces. */
    default void checkOwnFields(Faults faults, Limits limits) {}

    @Override
    default void check(Faults faults, Limits limits) {
        int height = board().size();
        int width = height == 0 ? 0 : board().get(0).length();
        if (width > limits.maxBoardSide()) {
            faults.add("/board/0", Words.tooMany(width, "column", limits.maxBoardSide()) + COARSER_UNIT);
        } else if ((long) width * height > limits.maxBoardCells()) {
            faults.add("/board", Words.tooMany((long) width * height, "cell", limits.maxBoardCells()) + COARSER_UNIT);
        } else {
            faults.checkDrawing("/board", board(), ".?#");
        }
        if (height > 0) {
            faults.checkStatedSize(this, height, width);
        }
        String touching = touching();
        if (touching != null && !List.of("any", "corners", "none").contains(touching)) {
            faults.add("/touching", "must be any, corners or none, but is " + Words.quoted(touching));
        }
        checkOwnFields(faults, limits);
    }

    default int openCells() {
        int open = 0;
        for (String row : board()) {
            for (int column = 0; column < row.length(); column++) {
                open += row.charAt(column) == Board.BLOCKED ? 0 : 1;
            }
        }
        return open;
    }

    /** How many tilings the answer may hold. */
    default int tilings() {
        return 1;
    }

    /** A request for some of a board's tilings. */
    interface Several extends TilingsRequest {
        @Schema(description = "How many tilings to give; by default 1")
        @Nullable
        Integer limit();

        @Override
        default int tilings() {
            return Objects.requireNonNullElse(limit(), 1);
        }

        default void checkLimit(Faults faults, Limits limits) {
            long listedCells = (long) tilings() * openCells();
            if (tilings() < 1 || tilings() > limits.maxTilings()) {
                faults.add("/limit", Words.outOfRange(tilings(), 1, limits.maxTilings()));
            } else if (listedCells > limits.maxListedCells()) {
                faults.add(
                        "/limit",
                        tilings() + " times " + Words.counted(openCells(), "open cell") + " is " + listedCells
                                + ", but the limit is " + limits.maxListedCells());
            }
        }
    }

    record FindRequest(
            List<String> board,
            @Nullable List<PieceSpec> pieces,
            @Nullable List<PlacementView> placed,
            @Nullable String touching,

            @Schema(
                    description =
                            "From 0 to 2^53-1. Asks for a well-mixed tiling, the same for the same seed. It is not drawn uniformly.")
            @Nullable
            Long seed,

            @Schema(
                    description =
                            "Asks for so many different tilings, in `tilings`; 2 tells whether there is exactly one")
            @Nullable
            Integer limit,

            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs)
            implements Several {
        /** One tiling is given of any board. */
        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            faults.checkRange("/seed", seed, 0, Faults.MAX_SEED);
            if (limit != null) {
                checkLimit(faults, limits);
            }
        }
    }

    record ForcedRequest(
            List<String> board,
            @Nullable List<PieceSpec> pieces,
            @Nullable List<PlacementView> placed,
            @Nullable String touching,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs)
            implements TilingsRequest {}

    /** Of {@code pack} and {@code cheapest}. */
    record PackRequest(
            List<String> board,
            @Nullable List<PieceSpec> pieces,
            @Nullable List<PlacementView> placed,
            @Nullable String touching,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs,
            @Nullable Boolean acceptBestFound)
            implements TilingsRequest, Optimization {
        boolean hasValues() {
            return pieces != null && pieces.stream().anyMatch(piece -> piece.value() != null);
        }
    }

    record CountRequest(
            List<String> board,
            @Nullable List<PieceSpec> pieces,
            @Nullable List<PlacementView> placed,
            @Nullable String touching,

            @Schema(
                    description =
                            "True counts as one the tilings that a rotation or reflection of the board maps to each other."
                                    + " Only symmetries that leave each piece's orientations unchanged apply.")
            @Nullable
            Boolean upToSymmetry,

            @Schema(
                    description =
                            "With `upToSymmetry`: true also admits a reflection that swaps pieces which are each other's mirror"
                                    + " image and have the same `min` and `max`, as published counts for one-sided sets do.")
            @Nullable
            Boolean swapMirrorImages,

            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs)
            implements TilingsRequest {
        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            if (Boolean.TRUE.equals(upToSymmetry) && placed != null && !placed.isEmpty()) {
                faults.add("/upToSymmetry", "cannot go with placed, since a symmetry would move those pieces");
            }
            if (Boolean.TRUE.equals(upToSymmetry)
                    && pieces != null
                    && pieces.stream()
                            .anyMatch(piece ->
                                    piece.zones() != null && !piece.zones().isEmpty())) {
                faults.add("/upToSymmetry", "cannot go with zones, since a symmetry would move those");
            }
            if (Boolean.TRUE.equals(swapMirrorImages) && !Boolean.TRUE.equals(upToSymmetry)) {
                faults.add("/swapMirrorImages", "needs upToSymmetry");
            }
        }
    }

    record CoverageRequest(
            List<String> board,
            @Nullable List<PieceSpec> pieces,
            @Nullable List<PlacementView> placed,
            @Nullable String touching,

            @Schema(description = "The name of one piece, as answers give it. Without it, any piece counts.") @Nullable
            String piece,

            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs)
            implements TilingsRequest {}

    record ListRequest(
            List<String> board,
            @Nullable List<PieceSpec> pieces,
            @Nullable List<PlacementView> placed,
            @Nullable String touching,

            @Schema(description = "How many tilings to pass over, as a string of digits; by default \"0\"") @Nullable
            String offset,

            @Nullable Integer limit,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs)
            implements Several {
        String offsetDigits() {
            return Objects.requireNonNullElse(offset, "0");
        }

        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            String digits = offsetDigits();
            if (!digits.matches("[0-9]++")) {
                faults.add("/offset", "must be a string of digits, but is " + Words.quoted(digits));
            } else if (digits.length() > limits.maxOffsetDigits()) {
                faults.add("/offset", Words.tooMany(digits.length(), "digit", limits.maxOffsetDigits()));
            }
            checkLimit(faults, limits);
        }
    }

    record SampleRequest(
            List<String> board,
            @Nullable List<PieceSpec> pieces,
            @Nullable List<PlacementView> placed,
            @Nullable String touching,

            @Schema(
                    description =
                            "From 0 to 2^53-1. The same seed gives the same tilings; without one, the service picks it.")
            @Nullable
            Long seed,

            @Nullable Integer limit,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs)
            implements Several {
        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            faults.checkRange("/seed", seed, 0, Faults.MAX_SEED);
            checkLimit(faults, limits);
        }
    }
}
