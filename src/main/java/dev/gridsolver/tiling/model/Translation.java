package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.collections.LazyList;
import dev.gridsolver.tiling.Answer;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Goal;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Placement;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Tiling;
import dev.gridsolver.tiling.Touching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a {@link Puzzle} into a {@link Model}, and the model's solutions back into tilings. Every rule of a puzzle is a
 * way to build the model, so no solver knows of it:
 *
 * <ul>
 *   <li>A cell that may stay empty is a secondary item.
 *   <li>A placed piece takes away its cells, and one copy from its piece's limits.
 *   <li>A zone strikes options out, and so does a placed piece that others may not touch.
 *   <li>A single cell that may be used without limit is a gap with a price: see {@link #withoutFiller}.
 *   <li>Pieces that may not touch take the edges or corners round their cells: see {@link TouchingGrid}.
 *   <li>Large rectangles are measured in a larger unit: see {@link CoarseGrid}.
 * </ul>
 *
 * The first three rules give the model {@link #ofCells of the cells}, to which a {@link Reason} refers. The others
 * {@link #reformulate} that model for the solvers. Not thread-safe.
 */
public final class Translation {
    private final Puzzle puzzle;
    private final Goal goal;
    private final Board board;
    /** Places of the board: those that are left to cover, and those that may stay empty. */
    private final BitSet free = new BitSet();

    private final BitSet optional = new BitSet();
    /** The pieces that may be used, and each as the model has it. */
    private final List<Piece> usable = new ArrayList<>();

    private final List<PieceType> pieces = new ArrayList<>();
    /** Each orientation of those pieces, by its number. */
    private final List<Shape> shapes = new ArrayList<>();

    /** What the placed pieces and the filler add to the weight of every solution. */
    private long fixedWeight;

    private @Nullable PieceType filler;
    private Regridding.Scale scale = Regridding.Scale.SAME;

    public Translation(Puzzle puzzle, Goal goal) {
        this.puzzle = puzzle;
        this.goal = goal;
        board = puzzle.board();
        boolean waivesCells = goal.waivesCellsOf(board);
        for (int row = 0, place = 0; row < board.height(); row++) {
            for (int column = 0; column < board.width(); column++, place++) {
                char mark = board.markAt(row, column);
                if (mark != Board.BLOCKED) {
                    free.set(place);
                    optional.set(place, waivesCells || mark == Board.OPTIONAL);
                }
            }
        }
        Map<String, Integer> copies = new HashMap<>();
        for (Placement placement : puzzle.placed()) {
            copies.merge(placement.piece(), 1, Integer::sum);
            Arrays.stream(placement.cells()).forEach(cell -> free.clear(cell[0] * board.width() + cell[1]));
        }
        optional.and(free);
        puzzle.pieces().forEach(piece -> add(piece, copies.getOrDefault(piece.name(), 0)));
    }

    private void add(Piece piece, int placedCopies) {
        long weight = goal == Goal.LEAST_COST ? -piece.cost() : goal.priceOf(piece);
        fixedWeight += placedCopies * weight;
        if (placedCopies < piece.max()) {
            boolean isConfined = !piece.zones().isEmpty()
                    || (puzzle.touching() != Touching.ANY && !puzzle.placed().isEmpty());
            List<Shape> orientations = piece.orientations();
            usable.add(piece);
            pieces.add(new PieceType(piece.name(), orientations, piece.min(), piece.max(), weight, isConfined)
                    .after(placedCopies));
            shapes.addAll(orientations);
        }
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Goal goal() {
        return goal;
    }

    /** The pieces that may be used, less the copies that are placed. */
    public List<PieceType> pieces() {
        return pieces;
    }

    public int freeCells() {
        return free.cardinality();
    }

    /** The free cells that must be covered. */
    public int requiredCells() {
        return free.cardinality() - optional.cardinality();
    }

    /** The model whose items are the free cells. It does not yet keep the pieces from touching each other. */
    public Model ofCells(Budget budget) {
        Model model = Model.of(free, optional, board.width(), pieces, budget);
        Zones.strikeOut(model, usable, besidePlacedPieces(), budget);
        return model;
    }

    private Piece.Zone besidePlacedPieces() {
        List<int[]> cells = new ArrayList<>();
        for (Placement placement : puzzle.touching() == Touching.ANY ? List.<Placement>of() : puzzle.placed()) {
            for (int[] cell : placement.cells()) {
                for (int step = 0; step < 9; step++) {
                    if (puzzle.touching().forbids(step / 3 - 1, step % 3 - 1)) {
                        cells.add(new int[] {cell[0] + step / 3 - 1, cell[1] + step % 3 - 1});
                    }
                }
            }
        }
        return new Piece.Zone(cells.toArray(int[][]::new), 0, 0);
    }

    /**
     * The model that the solvers get, which may be {@code ofCells} itself. Its solutions match those of the puzzle one
     * to one. If only the best is sought, it may drop some, but keeps at least one of the best.
     *
     * @param keepsSymmetries whether an option's items must have no symmetry that its cells lack
     */
    public Model reformulate(Model ofCells, boolean keepsSymmetries, Budget budget) {
        Model model = withoutFiller(ofCells, budget);
        Regridding apart = TouchingGrid.of(model, puzzle.touching(), keepsSymmetries, budget);
        model = goal == Goal.ANY_TILING ? apart.model().withGaps(Piece.UNLIMITED, budget) : apart.model();
        Regridding coarse = CoarseGrid.of(model, budget);
        scale = coarse.scale().then(apart.scale());
        return coarse.model();
    }

    /**
     * If a piece of one cell can fill any gap, every item may as well be secondary. Each other piece then weighs what
     * it gains over the fillers that it displaces, and one that gains nothing is used no more than it must be.
     */
    private Model withoutFiller(Model model, Budget budget) {
        int items = model.region().size();
        filler = pieces.stream()
                .filter(piece -> piece.size() == 1 && piece.min() == 0 && piece.max() >= items && !piece.isConfined())
                .max(Comparator.comparingLong(PieceType::weight))
                // A secondary item is better left empty than filled at a cost.
                .filter(piece -> goal != Goal.ANY_TILING
                        && puzzle.touching() == Touching.ANY
                        && (piece.weight() >= 0 || !model.hasSecondaryItems()))
                .orElse(null);
        if (filler == null) {
            return model;
        }
        long weightOfGap = filler.weight();
        fixedWeight += weightOfGap * items;
        List<PieceType> others = pieces.stream()
                .map(piece -> piece.weighing(piece.weight() - weightOfGap * piece.size()))
                .map(piece -> piece.weight() < 0 || piece.size() == 1
                        ? piece.used(piece.min(), piece.weight() > 0 ? piece.max() : piece.min())
                        : piece)
                .toList();
        BitSet all = new BitSet();
        all.set(0, items);
        return model.with(others, all, budget);
    }

    /** The value or the cost of a solution of this weight. */
    public long total(long weight) {
        return goal == Goal.LEAST_COST ? -(fixedWeight + weight) : fixedWeight + weight;
    }

    public Answer<Tiling> answer(Answer<Arrangement> found) {
        Reason reason = found.reason();
        if (reason != null) {
            return Answer.none(inWordsOfThePuzzle(reason));
        }
        return new Answer<>(
                found.tilings().stream().map(this::tiling).toList(),
                null,
                total(found.total()),
                total(found.bound()),
                found.stoppedBy());
    }

    /** Completes a reason. A search knows neither what the items stand for nor that some pieces were placed. */
    private Reason inWordsOfThePuzzle(Reason reason) {
        String detail = reason.detail();
        if (reason.equals(Reason.SEARCHED_OUT)) {
            detail += requiredCells() == 0
                    ? "the required pieces do not fit together"
                    : "none covers all " + requiredCells() + " cells";
            detail += requiredCells() > 0 && !optional.isEmpty() ? " that must be covered" : "";
            detail += puzzle.touching() == Touching.ANY ? "" : " without touching";
        }
        return new Reason(
                reason.kind(),
                (puzzle.placed().isEmpty() ? "" : "apart from what is placed, ") + detail,
                reason.cells());
    }

    /**
     * The answer if a limit allows no search at all: the placed pieces, if they alone are a packing, or else nothing.
     */
    public Optional<Answer<Tiling>> packingOfThePlacedPieces(LimitReachedException limit) {
        if (goal != Goal.MOST_VALUE || requiredCells() > 0 || Areas.required(pieces) > 0) {
            return Optional.empty();
        }
        long placed = fixedWeight - (filler == null ? 0 : filler.weight() * freeCells());
        long most = Areas.knapsackBound(pieces, 0, freeCells());
        return Optional.of(new Answer<>(
                List.of(new Tiling(puzzle.placed())), null, placed, placed + most, most == 0 ? null : limit));
    }

    /**
     * The placed pieces, those of the solution, and the fillers. Each placement is built when it is asked for, to spare
     * memory.
     */
    public Tiling tiling(Arrangement solution) {
        Region region = solution.model().region();
        int[] anchors = solution.anchors()
                .filter(anchor -> !solution.model()
                        .pieces()
                        .get(solution.lyingAt(anchor).piece())
                        .isGap())
                .toArray();
        int[] kinds = Arrays.stream(anchors)
                .map(anchor -> solution.lyingAt(anchor).piece())
                .toArray();
        int[] numbers = Arrays.stream(anchors)
                .map(anchor -> solution.lyingAt(anchor).number())
                .toArray();
        int[] corners = Arrays.stream(anchors)
                .map(anchor -> cornerOf(region, solution.lyingAt(anchor), anchor))
                .toArray();
        List<Placement> found = new LazyList<>(
                anchors.length,
                index -> placement(pieces.get(kinds[index]), shapes.get(numbers[index]), corners[index]));
        return new Tiling(LazyList.joined(puzzle.placed(), LazyList.joined(found, fillersAround(found))));
    }

    /** The places on the board of the cells that are not blocked or taken by a placed piece. */
    public IntStream freePlaces() {
        return free.stream();
    }

    /** The places on the board that an option of the reformulated model covers. */
    public IntStream placesOf(Region region, Option option) {
        int corner = cornerOf(region, option.orientation(), option.cells()[0]);
        Shape shape = shapes.get(option.orientation().number());
        return IntStream.range(0, shape.size())
                .map(part -> corner + shape.row(part) * board.width() + shape.column(part));
    }

    /** The place on the board of the top left corner of an option's bounding box. */
    private int cornerOf(Region region, Orientation orientation, int anchor) {
        int row = scale.row().applyAsInt(region.row(anchor));
        return row * board.width()
                + scale.column()
                        .applyAsInt(region.column(anchor) - orientation.shape().column(0));
    }

    private Placement placement(PieceType piece, Shape shape, int corner) {
        int[][] cells = new int[shape.size()][];
        Arrays.setAll(cells, part ->
                new int[] {corner / board.width() + shape.row(part), corner % board.width() + shape.column(part)});
        return new Placement(piece.name(), cells);
    }

    private List<Placement> fillersAround(List<Placement> found) {
        PieceType single = filler;
        if (single == null) {
            return List.of();
        }
        BitSet empty = (BitSet) free.clone();
        found.forEach(placement ->
                Arrays.stream(placement.cells()).forEach(cell -> empty.clear(cell[0] * board.width() + cell[1])));
        int[] places = empty.stream().toArray();
        return new LazyList<>(
                places.length, index -> placement(single, single.orientations().get(0), places[index]));
    }
}
