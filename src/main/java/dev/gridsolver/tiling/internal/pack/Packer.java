package dev.gridsolver.tiling.internal.pack;

import dev.gridsolver.search.Budget;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.internal.find.Finder;
import dev.gridsolver.tiling.internal.find.Matching;
import dev.gridsolver.tiling.internal.find.Turns;
import dev.gridsolver.tiling.internal.find.Verdict;
import dev.gridsolver.tiling.internal.plan.Areas;
import dev.gridsolver.tiling.internal.plan.Arrangement;
import dev.gridsolver.tiling.internal.plan.Feasibility;
import dev.gridsolver.tiling.internal.plan.Plan;
import dev.gridsolver.tiling.internal.plan.Puzzle;
import dev.gridsolver.tiling.internal.plan.Rooms;
import dev.gridsolver.tiling.internal.sweep.PackingSweep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Covers the most cells. It starts from a greedy packing and a bound from areas and colours, and methods take {@link Turns} at
 * raising the one and lowering the other until they meet. Whenever a limit stops it, both are valid.
 */
public final class Packer {
    /** The methods, in the order of their turns. */
    public enum Method {
        MATCHING,
        /** Looks for any packing, while none has met the {@code min}s. */
        REQUIRED_PIECES,
        SWEEP,
        /** Looks for a packing that meets the bound. */
        BOUND,
        WINDOWS
    }

    /** A {@link Finder} has several methods and proves little here, so it runs this many rounds behind. */
    private static final int FINDER_LAG = 2;

    private static final int LARGE_ROOM = 300;
    private static final Piece GAP = Piece.of("gap", Catalogue.shape("monomino"), false, false);

    /** Cells that are packed apart from the others. */
    private static final class Room {
        final int[] cells;
        int covered;
        int bound;

        Room(int[] cells, int bound) {
            this.cells = cells;
            this.bound = bound;
        }
    }

    private final Puzzle puzzle;
    private final Arrangement best;
    private final Set<Method> methods;
    private final SplittableRandom random;
    private final Budget budget;
    private int upperBound;

    public Packer(Puzzle puzzle, Set<Method> methods, SplittableRandom random, Budget budget) {
        this.puzzle = puzzle;
        this.methods = methods;
        this.random = random;
        this.budget = budget;
        best = new Arrangement(puzzle, budget);
        upperBound = puzzle.region().size();
    }

    /** The best packing so far, or null while none has met the {@code min}s. */
    public @Nullable Arrangement best() {
        return best.owedCells() == 0 ? best : null;
    }

    public int upperBound() {
        return upperBound;
    }

    /** Goes on until the best packing is proven, or gives the reason why there is none. */
    public @Nullable Reason pack() {
        Rooms rooms = Rooms.of(puzzle, cell -> true, budget);
        List<Piece> fitting = rooms.withoutMisfits(puzzle.pieces());
        Feasibility feasibility = new Feasibility(puzzle, fitting, rooms, budget);
        Reason reason = feasibility.refutePacking();
        if (reason != null) {
            return reason;
        }
        Areas areas = new Areas(fitting, puzzle.region().size(), budget);
        List<Room> open = divide(rooms, feasibility, areas);
        upperBound = open.stream().mapToInt(room -> room.bound).sum();
        FirstFit.fill(best, budget);
        open.forEach(this::recount);
        for (int round = 0; !open.isEmpty(); round++) {
            budget.spend(256);
            for (Room room : open) {
                takeTurns(room, round, areas);
            }
            open.removeIf(this::isSettled);
        }
        return best() != null ? null : Feasibility.searchedOut("the required pieces do not fit together");
    }

    private List<Room> divide(Rooms rooms, Feasibility feasibility, Areas areas) {
        List<Room> apart = new ArrayList<>();
        rooms.coverable().forEach(cells -> apart.add(new Room(cells, feasibility.mostCovered(cells))));
        if (puzzle.roomsAreIndependent()) {
            return apart;
        }
        int[] cells = rooms.allCoverable();
        int bound = Math.min(
                feasibility.mostCovered(cells),
                apart.stream().mapToInt(room -> room.bound).sum());
        return new ArrayList<>(List.of(new Room(cells, areas.atMost(bound))));
    }

    private boolean isSettled(Room room) {
        return room.bound < 0 || (best() != null && room.covered == room.bound);
    }

    private void takeTurns(Room room, int round, Areas areas) {
        for (Method method : methods) {
            if (best() != null) {
                budget.reportBest(best.coveredCells());
            }
            if (!isSettled(room)) {
                budget.scopedOr(room, () -> {
                    int bound = areas.atMost(Math.min(room.bound, takeTurn(method, room, round, areas)));
                    upperBound -= room.bound - bound;
                    room.bound = bound;
                    return room;
                });
                recount(room);
            }
        }
    }

    /** Takes any better packing that the method finds, and gives a bound that it has proven: -1 if there is no packing. */
    private int takeTurn(Method method, Room room, int round, Areas areas) {
        return switch (method) {
            case MATCHING -> Matching.suits(puzzle) ? match(room) : room.bound;
            case REQUIRED_PIECES -> best() == null ? fitRequiredPieces(room, round) : room.bound;
            case SWEEP -> sweep(room, round, areas);
            case BOUND -> reach(room, puzzle.pieces(), room.bound, round - FINDER_LAG) ? room.bound : room.bound - 1;
            case WINDOWS -> {
                if (best() != null && (room.cells.length >= LARGE_ROOM || methods.size() == 1)) {
                    Windows.improve(best, room.cells, room.bound - room.covered, round, random, budget);
                }
                yield room.bound;
            }
        };
    }

    private int match(Room room) {
        Arrangement dominoes = new Arrangement(puzzle.part(room.cells, puzzle.pieces(), budget), budget);
        Matching.lay(dominoes, budget);
        adopt(room, dominoes);
        return dominoes.coveredCells();
    }

    private int fitRequiredPieces(Room room, int round) {
        List<Piece> required = puzzle.pieces().stream()
                .map(piece -> piece.used(piece.min(), piece.min()))
                .toList();
        return reach(room, required, (int) Areas.required(required), round) ? room.bound : -1;
    }

    /** Tiles the room with single cells standing in for the gaps. False if that proves that so many cannot be covered. */
    private boolean reach(Room room, List<Piece> pieces, int covered, int round) {
        List<Piece> withGaps = new ArrayList<>(pieces);
        withGaps.add(GAP.used(0, room.cells.length - covered));
        Finder finder = new Finder(
                puzzle.part(room.cells, withGaps, budget),
                EnumSet.complementOf(EnumSet.of(Finder.Method.SWEEP)),
                random,
                budget);
        Verdict verdict = finder.search(Math.max(0, round), Math.max(0, round) + 1);
        if (verdict == Verdict.TILED) {
            adopt(room, finder.tiling());
        }
        return verdict != Verdict.IMPOSSIBLE;
    }

    private int sweep(Room room, int round, Areas areas) {
        int cells = room.cells.length;
        int target = areas.atLeast(best() == null ? 0 : room.covered + 1);
        Plan plan = Plan.of(puzzle.part(room.cells, puzzle.pieces(), budget), budget);
        PackingSweep.Outcome outcome =
                PackingSweep.run(plan, cells - target, Turns.beam(round, puzzle, cells), random, budget);
        Arrangement better = outcome.packing();
        if (better != null) {
            adopt(room, better);
        }
        return cells - outcome.leastWaste();
    }

    private void adopt(Room room, Arrangement packing) {
        Arrays.stream(room.cells).forEach(best::lift);
        best.layAll(packing, 0, 0);
    }

    private void recount(Room room) {
        room.covered = (int)
                Arrays.stream(room.cells).filter(cell -> !best.isFree(cell)).count();
    }
}
