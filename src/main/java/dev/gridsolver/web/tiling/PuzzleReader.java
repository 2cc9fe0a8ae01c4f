package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Placement;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Referee;
import dev.gridsolver.tiling.Touching;
import dev.gridsolver.web.request.Faults;
import dev.gridsolver.web.tiling.TilingsRequest.CountRequest;
import dev.gridsolver.web.tiling.TilingsRequest.CoverageRequest;
import dev.gridsolver.web.tiling.TilingsResponse.PlacementView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a request into the core's {@link Puzzle}, or says what is wrong with its pieces or with those that are placed. */
final class PuzzleReader {
    private PuzzleReader() {}

    /** Whether it asks for L-trominoes under the judge's own rules. */
    static boolean isClassic(TilingsRequest request) {
        return PieceReader.namesOnlyTheDefault(request.pieces())
                && touchingOf(request) == Touching.ANY
                && request.board().stream().allMatch(row -> row.indexOf(Board.OPTIONAL) < 0);
    }

    static Puzzle read(TilingsRequest request, Limits limits, Budget budget) {
        Board board = new Board(request.board());
        boolean allowsTwins = !(request instanceof CountRequest count && Boolean.TRUE.equals(count.swapMirrorImages()));
        List<Piece> pieces = PieceReader.read(request.pieces(), board, allowsTwins, limits, budget);
        Puzzle empty = new Puzzle(board, pieces, List.of(), touchingOf(request));
        if (request instanceof CoverageRequest coverage) {
            askedPiece(coverage, empty);
        }
        List<PlacementView> given = request.placed();
        if (given == null || given.isEmpty()) {
            return empty;
        }
        Referee referee = new Referee(empty);
        UnaryOperator<String> spelling = spellingIn(empty);
        Faults faults = new Faults();
        List<Placement> placed = new ArrayList<>();
        for (PlacementView view : given) {
            int[][] cells = view.cells().clone();
            budget.spend(16L * (1 + cells.length));
            Arrays.sort(cells, Arrays::compare);
            Placement placement = new Placement(spelling.apply(view.piece()), cells);
            referee.lay(placement).ifPresent(fault -> faults.add("/placed/" + placed.size(), fault));
            placed.add(placement);
        }
        faults.throwIfAny();
        return new Puzzle(board, pieces, placed, empty.touching());
    }

    /** The name of the piece whose coverage is asked for, or null for any. */
    static @Nullable String askedPiece(CoverageRequest request, Puzzle puzzle) {
        String given = request.piece();
        String name = given == null ? null : spellingIn(puzzle).apply(given);
        List<String> names = puzzle.pieces().stream().map(Piece::name).toList();
        if (name != null && !names.contains(name)) {
            throw InvalidInputException.at(
                    "/piece",
                    Words.quoted(name) + " is no piece of this request, which has "
                            + Words.shortened(String.join(" ", names)));
        }
        return name;
    }

    /** Gives a piece's name as the answers spell it. Letter case matters only in a label. */
    private static UnaryOperator<String> spellingIn(Puzzle puzzle) {
        Set<String> names = puzzle.pieces().stream().map(Piece::name).collect(Collectors.toSet());
        return name ->
                names.contains(name) || !names.contains(PieceReader.spelling(name)) ? name : PieceReader.spelling(name);
    }

    private static Touching touchingOf(TilingsRequest request) {
        String given = request.touching();
        return given == null ? Touching.ANY : Touching.valueOf(given.toUpperCase(Locale.ROOT));
    }
}
