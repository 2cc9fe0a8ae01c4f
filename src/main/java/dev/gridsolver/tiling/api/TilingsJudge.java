package dev.gridsolver.tiling.api;

import dev.gridsolver.batch.Judge;
import dev.gridsolver.capacity.Job;
import dev.gridsolver.input.Words;
import dev.gridsolver.judge.Line;
import dev.gridsolver.search.Budget;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.tiling.api.internal.Decimals;
import dev.gridsolver.tiling.api.internal.TilingsTests;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Algospot BOARDCOVER: "H W", then H rows of W characters; answered with the count of L-tromino tilings. */
@Component
final class TilingsJudge implements Judge<Board, CountRequest, CountResponse> {

    private final Limits limits;

    TilingsJudge(Limits limits) {
        this.limits = limits;
    }

    @Override
    public String name() {
        return TilingsService.PUZZLE;
    }

    @Override
    public List<Field> header() {
        return List.of(new Field(HEIGHT, 1, limits.maxBoardSide()), new Field(WIDTH, 1, limits.maxBoardSide()));
    }

    @Override
    public int maxCells() {
        return limits.maxBoardCells();
    }

    @Override
    public String cells(Line row) {
        row.requireOnly(".#", "a row holds only '.' and '#'");
        return row.joined();
    }

    @Override
    public Board puzzle(Map<String, Integer> header, List<String> rows) {
        return new Board(rows);
    }

    @Override
    public CountRequest request(Board board) {
        return new CountRequest(board.rows(), null, null, null, null, null, null, null);
    }

    @Override
    public Job.Size size(Board board) {
        return TilingsService.size(board.openCells(), true);
    }

    @Override
    public int cellsInPlay(Board board) {
        return board.openCells();
    }

    @Override
    public @Nullable String breach(Board board) {
        return Words.outside(board.height(), "row", 1, TilingsTests.MOST_SIDE)
                .or(() -> Words.outside(board.width(), "column", 1, TilingsTests.MOST_SIDE))
                .or(() -> Words.outside(board.openCells(), "open cell", 1, TilingsTests.MOST_OPEN_CELLS))
                .orElse(null);
    }

    @Override
    public CountResponse solve(Board board, Budget budget) {
        long startMs = budget.elapsedMs();
        String count = Decimals.format(TilingSolver.count(board, Catalogue.L_TROMINO, budget), budget);
        return new CountResponse(count, board.openCells(), budget.elapsedMs() - startMs);
    }

    @Override
    public String answer(CountResponse result) {
        return result.count();
    }

    @Override
    public String prefix(int caseNumber) {
        return "";
    }
}
