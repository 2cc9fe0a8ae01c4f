package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.judge.JudgeFormat;
import dev.gridsolver.judge.TilingsFormat;
import dev.gridsolver.judge.cases.CaseGenerator;
import dev.gridsolver.judge.cases.TilingsCaseGenerator;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.web.admission.Job;
import dev.gridsolver.web.judge.Judge;
import dev.gridsolver.web.tiling.TilingsRequest.CountRequest;
import dev.gridsolver.web.tiling.TilingsResponse.CountResponse;
import org.springframework.stereotype.Component;

/** Serves the cases of Algospot BOARDCOVER. */
@Component
final class TilingsJudge implements Judge<Board, CountRequest, CountResponse> {
    private final TilingsFormat format;

    TilingsJudge(Limits limits) {
        format = new TilingsFormat(limits.maxBoardSide(), limits.maxBoardCells());
    }

    @Override
    public String name() {
        return TilingsService.PUZZLE;
    }

    @Override
    public JudgeFormat<Board> format() {
        return format;
    }

    @Override
    public CaseGenerator<Board> generator() {
        return new TilingsCaseGenerator();
    }

    @Override
    public CountRequest request(Board board) {
        return new CountRequest(board.rows(), null, null, null, null, null, null, null, null);
    }

    @Override
    public Job.Size size(Board board) {
        return TilingsService.size(board.openCells(), true);
    }

    @Override
    public CountResponse solve(Board board, Budget budget) {
        long startMs = budget.elapsedMs();
        String count =
                Decimals.format(TilingSolver.USUAL.count(new Puzzle(board, Catalogue.L_TROMINO), budget), budget);
        return new CountResponse(count, board.openCells(), budget.elapsedMs() - startMs);
    }

    @Override
    public String answer(CountResponse result) {
        return result.count();
    }
}
