package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Finding;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Tiling;
import dev.gridsolver.web.reply.LazyList;
import dev.gridsolver.web.tiling.TilingsRequest.CountRequest;
import dev.gridsolver.web.tiling.TilingsResponse.PlacementView;
import dev.gridsolver.web.tiling.TilingsResponse.ReasonView;
import dev.gridsolver.web.tiling.TilingsResponse.TilingView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A request in the core's terms: the cells and the pieces that are left once those in {@code placed} are taken out.
 *
 * @param placed as the answers give them, each with its cells in reading order
 *
 */
record Remainder(Board board, List<PricedPiece> priced, List<Tiling.Laid> placed) {

    private static final char TAKEN = '*';

    /** Says what is wrong with each entry of {@code pieces}, or else of {@code placed}. */
    static Remainder read(TilingsRequest request, Limits limits, Budget budget) {
        List<PricedPiece> pieces = PuzzleReader.read(
                request.pieces(),
                !(request instanceof CountRequest count && Boolean.TRUE.equals(count.swapMirrorImages())),
                limits,
                budget);
        List<PlacementView> given = Objects.requireNonNullElse(request.placed(), List.of());
        if (given.isEmpty()) {
            return new Remainder(new Board(request.board()), pieces, List.of());
        }
        char[][] rows = request.board().stream().map(String::toCharArray).toArray(char[][]::new);
        Map<String, PricedPiece> left = new LinkedHashMap<>();
        pieces.forEach(priced -> left.put(priced.piece().name(), priced));
        List<Tiling.Laid> placed = new ArrayList<>();
        List<Fault> faults = new ArrayList<>();
        for (int index = 0; index < given.size() && faults.size() <= InvalidInputException.MAX_FAULTS; index++) {
            budget.spend(16L * (1 + given.get(index).cells().length));
            try {
                placed.add(place(given.get(index), left, rows));
            } catch (InvalidInputException invalid) {
                faults.add(invalid.faults().get(0).under("/placed/" + index));
            }
        }
        if (!faults.isEmpty()) {
            throw InvalidInputException.of(faults);
        }
        Board board = new Board(Arrays.stream(rows)
                .map(row -> new String(row).replace(TAKEN, Board.BLOCKED))
                .toList());
        return new Remainder(board, List.copyOf(left.values()), placed);
    }

    private static Tiling.Laid place(PlacementView placement, Map<String, PricedPiece> left, char[][] rows) {
        PricedPiece priced = left.getOrDefault(placement.piece(), left.get(PuzzleReader.spelling(placement.piece())));
        if (priced == null) {
            throw fault(Words.quoted(placement.piece()) + " is no piece of this request, which has "
                    + Words.shortened(String.join(" ", left.keySet())));
        }
        Piece piece = priced.piece();
        int[][] cells = placement.cells().clone();
        Arrays.stream(cells).forEach(cell -> requireFree(cell, rows));
        Arrays.sort(cells, Arrays::compare);
        String name = Words.quoted(piece.name());
        if (piece.orientations().stream().noneMatch(shape -> liesOn(shape, cells))) {
            throw fault(
                    cells.length == piece.size()
                            ? "its cells are not an allowed orientation of " + name
                            : "has " + Words.counted(cells.length, "cell") + ", but " + name + " has " + piece.size());
        }
        if (piece.max() == 0) {
            throw fault("is one " + name + " more than that piece's max allows");
        }
        left.put(piece.name(), priced.afterOneCopy());
        Arrays.stream(cells).forEach(cell -> rows[cell[0]][cell[1]] = TAKEN);
        return new Tiling.Laid(piece.name(), cells);
    }

    private static void requireFree(int[] cell, char[][] rows) {
        if (cell.length != 2) {
            throw fault("a cell has " + Words.counted(cell.length, "number") + ", but must be [row, column]");
        }
        boolean onBoard = cell[0] >= 0 && cell[0] < rows.length && cell[1] >= 0 && cell[1] < rows[0].length;
        if (!onBoard || rows[cell[0]][cell[1]] != Board.OPEN) {
            String cause = !onBoard
                    ? "is off the board"
                    : rows[cell[0]][cell[1]] == TAKEN ? "lies under an earlier piece" : "is blocked";
            throw fault("its cell " + Arrays.toString(cell) + " " + cause);
        }
    }

    private static boolean liesOn(Shape shape, int[][] cells) {
        return shape.size() == cells.length
                && IntStream.range(0, cells.length)
                        .allMatch(part -> cells[part][0] - cells[0][0] == shape.row(part)
                                && cells[part][1] - cells[0][1] == shape.column(part) - shape.column(0));
    }

    private static InvalidInputException fault(String detail) {
        return InvalidInputException.at("", detail);
    }

    List<Piece> pieces() {
        return priced.stream().map(PricedPiece::piece).toList();
    }

    List<Integer> prices(ToIntFunction<PricedPiece> price) {
        return priced.stream().map(price::applyAsInt).toList();
    }

    /** The sum of some price over the placed pieces. */
    long placedTotal(ToIntFunction<PricedPiece> price) {
        Map<String, Long> copies =
                placed.stream().collect(Collectors.groupingBy(Tiling.Laid::piece, Collectors.counting()));
        return priced.stream()
                .mapToLong(each -> copies.getOrDefault(each.piece().name(), 0L) * price.applyAsInt(each))
                .sum();
    }

    /** The placed pieces, and then those that the core has found. */
    @Nullable
    TilingView completed(Finding finding) {
        Tiling tiling = finding.tiling();
        return tiling == null ? null : completed(tiling);
    }

    TilingView completed(Tiling tiling) {
        return new TilingView(new LazyList<>(placed.size() + tiling.size(), index -> {
            Tiling.Laid laid = index < placed.size() ? placed.get(index) : tiling.laid(index - placed.size());
            return new PlacementView(laid.piece(), laid.cells());
        }));
    }

    /** The core's numbers leave the placed pieces out, and a reader must be told so. */
    @Nullable
    ReasonView reason(Finding finding) {
        Reason reason = finding.reason();
        return reason == null
                ? null
                : new ReasonView(
                        reason.kind().name().toLowerCase(Locale.ROOT),
                        (placed.isEmpty() ? "" : "apart from what is placed, ") + reason.detail(),
                        reason.cells().isEmpty() ? null : reason.cells());
    }
}
