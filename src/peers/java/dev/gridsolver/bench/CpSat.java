package dev.gridsolver.bench;

import com.google.ortools.Loader;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.CumulativeConstraint;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import com.google.ortools.sat.NoOverlap2dConstraint;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A tiling or packing as a user would model it for OR-Tools CP-SAT. A few rectangles on a plain sheet get a pair of intervals each, with
 * no-overlap and a cumulative constraint along each axis. Any other puzzle gets a variable for each placement.
 */
final class CpSat {

    private CpSat() {}

    /** The time is the solver's own, without building the model. */
    static Outcome solve(Puzzle puzzle, boolean packs, double limitMs) {
        Loader.loadNativeLibraries();
        Board board = puzzle.board();
        CpModel model = new CpModel();
        boolean isSheet = board.openCells() == board.height() * board.width()
                && puzzle.pieces().stream()
                        .allMatch(piece -> piece.shape().isRectangle() && piece.max() != Piece.UNLIMITED);
        List<List<BoolVar>> copies = isSheet ? asIntervals(model, puzzle) : asPlacements(model, puzzle, packs);
        LinearExprBuilder value = LinearExpr.newBuilder();
        for (int index = 0; index < copies.size(); index++) {
            Piece piece = puzzle.pieces().get(index);
            LinearExpr used = LinearExpr.sum(copies.get(index).toArray(BoolVar[]::new));
            value.addTerm(used, packs ? piece.value() : 0);
            if (piece.isLimited()) {
                model.addLinearConstraint(used, piece.min(), piece.max());
            }
        }
        if (packs) {
            model.maximize(value);
        }
        CpSolver solver = new CpSolver();
        solver.getParameters().setMaxTimeInSeconds(limitMs / 1000);
        CpSolverStatus status = solver.solve(model);
        return new Outcome(
                status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.INFEASIBLE,
                status == CpSolverStatus.OPTIMAL ? solver.value(value) : -1,
                solver.wallTime() * 1000);
    }

    /** By piece, a variable for each copy and way to lie. The puzzles that ask for a tiling require all their pieces. */
    private static List<List<BoolVar>> asIntervals(CpModel model, Puzzle puzzle) {
        Board board = puzzle.board();
        NoOverlap2dConstraint apart = model.addNoOverlap2D();
        CumulativeConstraint inAColumn = model.addCumulative(board.height());
        CumulativeConstraint inARow = model.addCumulative(board.width());
        List<List<BoolVar>> copies = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            List<BoolVar> all = new ArrayList<>();
            LinearExpr before = LinearExpr.constant(1);
            for (int copy = 0; copy < piece.max(); copy++) {
                LinearExprBuilder used = LinearExpr.newBuilder();
                for (Shape shape : piece.orientations()) {
                    BoolVar laid = model.newBoolVar("");
                    IntervalVar rows = model.newOptionalFixedSizeIntervalVar(
                            model.newIntVar(0, board.height() - shape.height(), ""), shape.height(), laid, "");
                    IntervalVar columns = model.newOptionalFixedSizeIntervalVar(
                            model.newIntVar(0, board.width() - shape.width(), ""), shape.width(), laid, "");
                    apart.addRectangle(columns, rows);
                    inAColumn.addDemand(columns, shape.height());
                    inARow.addDemand(rows, shape.width());
                    used.add(laid);
                    all.add(laid);
                }
                // Copies are alike, so they are used in order.
                model.addLessOrEqual(used, before);
                before = used.build();
            }
            copies.add(all);
        }
        return copies;
    }

    /** By piece, a variable for each placement. */
    private static List<List<BoolVar>> asPlacements(CpModel model, Puzzle puzzle, boolean packs) {
        List<List<Literal>> overCell = Stream.<List<Literal>>generate(ArrayList::new)
                .limit(puzzle.board().openCells())
                .toList();
        List<List<BoolVar>> copies = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            List<BoolVar> all = new ArrayList<>();
            for (int[] cells : placements(puzzle.board(), piece)) {
                BoolVar laid = model.newBoolVar("");
                Arrays.stream(cells).forEach(cell -> overCell.get(cell).add(laid));
                all.add(laid);
            }
            copies.add(all);
        }
        overCell.forEach(packs ? model::addAtMostOne : model::addExactlyOne);
        return copies;
    }

    private static List<int[]> placements(Board board, Piece piece) {
        return piece.orientations().stream()
                .flatMap(shape -> IntStream.range(0, board.height() * board.width())
                        .mapToObj(corner -> IntStream.range(0, shape.size())
                                .map(part -> board.cellAt(
                                        corner / board.width() + shape.row(part),
                                        corner % board.width() + shape.column(part)))
                                .toArray()))
                .filter(cells -> Arrays.stream(cells).allMatch(cell -> cell >= 0))
                .toList();
    }
}
