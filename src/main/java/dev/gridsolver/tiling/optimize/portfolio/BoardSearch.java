package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The search of a whole puzzle: a {@link Portfolio} for each room, a round each in turn, the smallest first. Whenever a limit stops it,
 * its best arrangement and its bound are valid.
 */
public final class BoardSearch {
    /** Further rooms keep no methods between their rounds, which would hold memory that these need. */
    private static final int MOST_PORTFOLIOS = 16;

    private static final long NO_TOTAL = Long.MIN_VALUE;

    /** A room that is not settled. */
    private static final class Part {
        final int[] cells;
        final int mostCovered;
        long total;
        long bound;
        long bytes;
        boolean hasHadRound;

        @Nullable
        Room room;

        @Nullable
        Portfolio portfolio;

        Part(int[] cells, int mostCovered) {
            this.cells = cells;
            this.mostCovered = mostCovered;
        }
    }

    private final Arrangement board;
    private final List<Method.Kind> lineUp;
    private final SplittableRandom random;
    private final int threads;
    private final List<Part> open = new ArrayList<>();
    private int portfolios;
    private long bound;
    private Reason.@Nullable Kind refutation;
    private @Nullable LimitReachedException outOfMemory;

    /**
     * @param board holds a first packing, or nothing, and from then on the best arrangement
     * @param mostCovered for some of its cells, a bound on how many the pieces can cover
     */
    public BoardSearch(
            Arrangement board,
            List<int[]> rooms,
            ToIntFunction<int[]> mostCovered,
            List<Method.Kind> lineUp,
            SplittableRandom random,
            int threads,
            Budget budget) {
        this.board = board;
        this.lineUp = lineUp;
        this.random = random;
        this.threads = threads;
        Puzzle puzzle = board.puzzle();
        rooms.forEach(cells -> open.add(new Part(cells, mostCovered.applyAsInt(cells))));
        if (!puzzle.roomsAreIndependent() && rooms.size() != 1) {
            int[] all = rooms.stream().flatMapToInt(Arrays::stream).sorted().toArray();
            int sum = open.stream().mapToInt(part -> part.mostCovered).sum();
            open.clear();
            open.add(new Part(all, Math.min(sum, mostCovered.applyAsInt(all))));
        }
        Totals totals = new Totals(puzzle, budget);
        for (Part part : open) {
            part.bound = totals.most(part.mostCovered);
            part.total = totalIn(part.cells);
            bound += part.bound;
            budget.spend(32 + part.cells.length);
        }
        open.removeIf(part -> part.total == part.bound);
        open.sort(Comparator.comparingInt(part -> part.cells.length));
    }

    public boolean isOver() {
        return open.isEmpty() || refutation != null;
    }

    /** The best arrangement so far, if there is one. */
    public @Nullable Arrangement best() {
        return refutation == null && board.isComplete() ? board : null;
    }

    public long bound() {
        return bound;
    }

    /** How it was shown that there is no arrangement, if it was. */
    public Reason.@Nullable Kind refutation() {
        return refutation;
    }

    /** The share of the cells that have been covered, by the best arrangement or on the way to one. */
    public double coveredShare() {
        int underWay = open.stream()
                .mapToInt(part -> part.room == null || part.total != NO_TOTAL ? 0 : part.room.mostCovered())
                .sum();
        return (board.coveredCells() + underWay) / (board.puzzle().region().size() + 1.0);
    }

    /**
     * Gives each open room a round.
     *
     * @throws LimitReachedException if the time is up, or if the only rooms left are those that had not the memory
     */
    public void playRound(Budget budget) {
        List<Part> stillOpen = new ArrayList<>();
        for (Part part : open) {
            boolean waits = part.hasHadRound && part.portfolio == null && portfolios >= MOST_PORTFOLIOS;
            if (refutation == null && (waits || playRound(part, budget))) {
                stillOpen.add(part);
            }
        }
        open.clear();
        open.addAll(stillOpen);
        if (open.isEmpty() && refutation == null && outOfMemory != null) {
            throw outOfMemory;
        }
    }

    /** False once the room is settled or given up. */
    private boolean playRound(Part part, Budget budget) {
        long before = budget.reservedBytes();
        Room room = part.room == null ? enter(part, budget) : part.room;
        Portfolio portfolio = Objects.requireNonNull(part.portfolio);
        try {
            portfolio.playRound(budget);
        } finally {
            takeResults(part, room);
        }
        part.bytes += budget.reservedBytes() - before;
        part.hasHadRound = true;
        boolean goesOn = portfolio.isWorthGoingOn();
        if (!goesOn && !room.isSettled()) {
            outOfMemory =
                    Objects.requireNonNull(portfolio.outOfMemory(), "no method of the line-up can settle the room");
        }
        if (!goesOn || portfolios > MOST_PORTFOLIOS) {
            leave(part, budget);
        }
        return goesOn;
    }

    private Room enter(Part part, Budget budget) {
        Puzzle whole = board.puzzle();
        Room room =
                new Room(whole.part(part.cells, whole.pieces(), whole.objective(), budget), part.mostCovered, budget);
        if (part.total != NO_TOTAL) {
            room.offer(budget.scoped(() -> board.on(room.puzzle(), budget)));
        }
        room.refute(part.bound + 1);
        part.room = room;
        part.portfolio = new Portfolio(room, lineUp, random, threads, budget);
        portfolios++;
        return room;
    }

    private void leave(Part part, Budget budget) {
        budget.release(part.bytes);
        part.bytes = 0;
        part.room = null;
        part.portfolio = null;
        portfolios--;
    }

    private void takeResults(Part part, Room room) {
        if (room.hasArrangement() && (part.total == NO_TOTAL || room.bestTotal() > part.total)) {
            room.layBestOn(board);
            part.total = totalIn(part.cells);
        }
        if (room.isSettled() && !room.hasArrangement()) {
            refutation = room.isRefutedByPrices() ? Reason.Kind.WEIGHTS : Reason.Kind.SEARCH;
        }
        bound += room.bound() - part.bound;
        part.bound = room.bound();
    }

    private long totalIn(int[] cells) {
        Objective objective = board.puzzle().objective();
        long total = 0;
        for (int cell : cells) {
            if (board.isFree(cell) && !objective.allowsGaps()) {
                return NO_TOTAL;
            }
            total += !board.isFree(cell) && board.anchorOf(cell) == cell
                    ? objective.worthOf(board.lyingAt(cell).piece())
                    : 0;
        }
        return board.owedCells() == 0 ? total : NO_TOTAL;
    }
}
