package dev.gridsolver.tiling.optimize.local;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.exactcover.AlgorithmX;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * First fit with local repair, for a first tiling of a large component. It picks an open spot and works toward it from
 * the furthest cell, so that the cells still to come stay connected. It lays the snuggest piece on each cell. Where
 * none fits, it refills a {@link Window} round that cell, growing it until that works. A gap that resists is left for
 * the next pass, which heads for another spot and so pushes it another way.
 */
public final class LocalRepair implements Subsolver {
    /** Smaller components are searched as a whole. */
    static final int LARGE_COMPONENT = 100;

    public static final Kind KIND = new Kind(
            "local repair",
            component -> Power.somethingIf(!component.model().hasSecondaryItems()
                    && component.cells() >= LARGE_COMPONENT
                    && Window.isSmallOn(component.model())),
            false,
            (component, random, budget) ->
                    new LocalRepair(component, new Arrangement(component.model(), budget), random, budget));

    private static final int FIRST_LARGEST_WINDOW = 150;
    private static final double WIDENING = 1.2;
    private static final int PASSES_BEFORE_CLEARING = 2;
    private static final int FIRST_CLEARING = 1000;
    private static final int SPOTS_TRIED = 16;
    private static final int MOST_SLICES = 4;
    private static final int CELLS_PER_SLICE = 250;

    private final Component component;
    private final Arrangement board;
    private final Region region;
    private final Window window;
    private final SplittableRandom random;

    /** By cell, how many cells come after it. */
    private final int[] rank;

    private int[] nearestFirst = {};
    private int cellsToCome;
    private int mostCovered;
    private double largestWindow = FIRST_LARGEST_WINDOW;
    private int fewestGaps = Integer.MAX_VALUE;
    private int passesInVain;
    private long clearing = FIRST_CLEARING;

    /** Completes a board, and may move any piece that lies there already. */
    LocalRepair(Component component, Arrangement board, SplittableRandom random, Budget budget) {
        this.component = component;
        this.board = board;
        this.random = random;
        region = board.model().region();
        window = new Window(board, budget);
        budget.reserve(2L * Integer.BYTES * region.size());
        rank = new int[region.size()];
    }

    /**
     * Large components get more slices, since it settles more of them than all the other subsolvers together. In
     * smaller ones the others have a proof within reach.
     */
    @Override
    public int slices() {
        return Math.min(MOST_SLICES, 1 + component.cells() / CELLS_PER_SLICE);
    }

    @Override
    public boolean resume(Turn turn) {
        while (board.freeCells() > 0 && !component.bounds().hasArrangement() && !turn.isOver()) {
            if (cellsToCome == 0) {
                beginPass(turn.budget());
            }
            int cell = nearestFirst[--cellsToCome];
            if (board.isFree(cell) && !laySnuggest(cell, turn.budget())) {
                repairAround(cell, turn);
            }
        }
        if (board.coveredCells() > mostCovered) {
            mostCovered = board.coveredCells();
            component.bounds().noteCovered(mostCovered);
        }
        component.bounds().offer(board);
        return board.freeCells() > 0 && !component.bounds().hasArrangement();
    }

    /**
     * Gaps that two passes could not close lie behind some narrow place, so ever more of the board round them is laid
     * afresh.
     */
    private void clearRoundGaps(Budget budget) {
        int[] gaps = IntStream.range(0, region.size()).filter(board::isFree).toArray();
        for (int gap : gaps) {
            window.openAt(gap);
            window.growTo((int) Math.min(clearing, 4L * region.size() / gaps.length), budget);
            window.lift(cell -> true, budget);
        }
        clearing = Math.min(region.size(), 2 * clearing);
        largestWindow *= WIDENING;
    }

    private void beginPass(Budget budget) {
        if (board.freeCells() < fewestGaps) {
            fewestGaps = board.freeCells();
            passesInVain = 0;
        } else if (++passesInVain == PASSES_BEFORE_CLEARING) {
            clearRoundGaps(budget);
            fewestGaps = Integer.MAX_VALUE;
        }
        int[] free = IntStream.range(0, region.size()).filter(board::isFree).toArray();
        int spot = random.ints(Math.min(SPOTS_TRIED, 1 + free.length / SPOTS_TRIED), 0, free.length)
                .mapToObj(index -> free[index])
                .max(Comparator.comparingInt(this::cellsAround))
                .orElseThrow();
        nearestFirst = window.allFrom(spot, budget);
        for (cellsToCome = 0; cellsToCome < nearestFirst.length; cellsToCome++) {
            rank[nearestFirst[cellsToCome]] = cellsToCome;
        }
    }

    private int cellsAround(int cell) {
        return (int) IntStream.range(0, 49)
                .filter(near -> region.beside(cell, near / 7 - 3, near % 7 - 3) >= 0)
                .count();
    }

    /**
     * Lays an option over the cell, if one fits. It prefers an urgent piece, on cells whose turn is close to this
     * one's.
     */
    private boolean laySnuggest(int cell, Budget budget) {
        Orientation best = null;
        int bestAnchor = -1;
        double most = 0;
        for (Orientation orientation : board.model().orientations()) {
            double urgency = urgency(orientation);
            for (int part = 0; part < orientation.size() && urgency > 0; part++) {
                int anchor = region.shifted(cell, -orientation.offsets()[part]);
                if (board.fits(orientation, anchor)) {
                    double score = urgency / (1 + meanWait(orientation, anchor, cell));
                    budget.spend(orientation.size() / 4);
                    if (score > most) {
                        best = orientation;
                        bestAnchor = anchor;
                        most = score;
                    }
                }
            }
            budget.spend(orientation.size());
        }
        if (best != null) {
            board.lay(best, bestAnchor);
        }
        return best != null;
    }

    /**
     * A required piece is the more urgent the more copies are owed. Scarce single cells are kept back for the repairs.
     */
    private double urgency(Orientation orientation) {
        int owed = board.owed(orientation.piece());
        long unclaimed = board.freeCells() - board.owedCells();
        int spare = board.spare(orientation.piece());
        boolean keptBack =
                spare == 0 || orientation.size() > unclaimed || (orientation.size() == 1 && spare < unclaimed / 8);
        return owed > 0 ? (double) region.size() * owed * orientation.size() : keptBack ? 0 : orientation.size();
    }

    private double meanWait(Orientation orientation, int anchor, int cell) {
        double sum = 0;
        for (int offset : orientation.offsets()) {
            sum += Math.abs(rank[cell] - rank[region.shifted(anchor, offset)]);
        }
        return sum / orientation.size();
    }

    /** Cells whose turn is yet to come may be left free. */
    private void repairAround(int stuck, Turn turn) {
        window.openAt(stuck);
        for (int size = 2 * window.largestPiece(); window.growTo(size, turn.budget()); size += size / 2) {
            window.lift(cell -> true, turn.budget());
            int[] due = IntStream.concat(
                            IntStream.of(stuck), window.liftedCells().filter(cell -> rank[cell] > rank[stuck]))
                    .sorted()
                    .toArray();
            if (window.refill(due, true, AlgorithmX.Order.SNUGGEST, random, turn)
                    || size >= largestWindow
                    || component.bounds().isSettled()) {
                return;
            }
        }
    }
}
