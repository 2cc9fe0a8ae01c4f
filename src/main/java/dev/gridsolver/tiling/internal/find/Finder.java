package dev.gridsolver.tiling.internal.find;

import dev.gridsolver.search.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.internal.plan.Areas;
import dev.gridsolver.tiling.internal.plan.Arrangement;
import dev.gridsolver.tiling.internal.plan.Feasibility;
import dev.gridsolver.tiling.internal.plan.Plan;
import dev.gridsolver.tiling.internal.plan.Puzzle;
import dev.gridsolver.tiling.internal.plan.Region;
import dev.gridsolver.tiling.internal.plan.Rooms;
import dev.gridsolver.tiling.internal.sweep.PackingSweep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Looks for one tiling. Forced placements come first, and the rooms that they leave are solved apart. No one method suits every
 * room, so they take turns, each from the start, with shares of work that grow until one of them decides.
 */
public final class Finder {
    /** Smaller rooms are searched as a whole. */
    private static final int LARGE_ROOM = 100;

    /** A repair that is cut short loses all its progress. */
    private static final int REPAIR_SHARES = 3;

    /** The methods, in the order of their turns. */
    public enum Method {
        MATCHING,
        RECTANGLES,
        REPAIR,
        BACKTRACKING,
        SWEEP
    }

    private final Arrangement board;
    private final SplittableRandom random;
    private final Budget budget;
    private final Rectangles rectangles;
    private final Set<Method> methods;
    private final List<int[]> openRooms = new ArrayList<>();
    private List<Piece> piecesLeft = List.of();

    public Finder(Puzzle puzzle, Set<Method> methods, SplittableRandom random, Budget budget) {
        this.methods = methods;
        this.random = random;
        this.budget = budget;
        board = new Arrangement(puzzle, budget);
        rectangles = new Rectangles(puzzle.pieces(), random, budget);
    }

    /** The tiling, once the verdict is that there is one. */
    public Arrangement tiling() {
        return board;
    }

    /** Gives the methods their turns in these rounds, the last excluded, unless they decide sooner. Call it once. */
    public Verdict search(int fromRound, int toRound) {
        if (!ForcedPlacements.lay(board, budget) || !divide()) {
            return Verdict.IMPOSSIBLE;
        }
        for (int round = fromRound; round < toRound && !openRooms.isEmpty(); round++) {
            List<int[]> rooms = List.copyOf(openRooms);
            openRooms.clear();
            for (int[] room : rooms) {
                Verdict verdict = takeTurns(room, round);
                if (verdict == Verdict.IMPOSSIBLE) {
                    return verdict;
                } else if (verdict == Verdict.UNDECIDED) {
                    openRooms.add(room);
                }
            }
        }
        return openRooms.isEmpty() ? Verdict.TILED : Verdict.UNDECIDED;
    }

    /** Lists the rooms of the free cells, the smallest first. False if a quick check shows that they cannot be tiled. */
    private boolean divide() {
        Puzzle puzzle = board.puzzle();
        piecesLeft = board.piecesLeftWithout();
        Rooms rooms = Rooms.of(puzzle, board::isFree, budget);
        if (Feasibility.refuteArea(piecesLeft, puzzle.region().size() - board.coveredCells(), budget) != null
                || new Feasibility(puzzle, piecesLeft, rooms, budget).refuteTiling() != null) {
            return false;
        }
        openRooms.addAll(
                puzzle.roomsAreIndependent() || rooms.coverable().isEmpty()
                        ? rooms.coverable()
                        : List.of(rooms.allCoverable()));
        openRooms.sort(Comparator.comparingInt(room -> room.length));
        return true;
    }

    private Verdict takeTurns(int[] room, int round) {
        Verdict verdict = Verdict.UNDECIDED;
        for (Iterator<Method> turns = methods.iterator(); turns.hasNext() && verdict == Verdict.UNDECIDED; ) {
            Method method = turns.next();
            verdict = budget.scoped(() -> takeTurn(method, room, round));
        }
        return verdict;
    }

    private Verdict takeTurn(Method method, int[] room, int round) {
        if (room.length < LARGE_ROOM
                && (method == Method.RECTANGLES || method == Method.REPAIR)
                && methods.size() > 1) {
            return Verdict.UNDECIDED;
        }
        // Without memory for this much no method can work, and the limit ends the search.
        Arrangement part = new Arrangement(board.puzzle().part(room, piecesLeft, budget), budget);
        long share = Turns.share(round, part.puzzle(), room.length);
        Verdict verdict = budget.scopedOr(Verdict.UNDECIDED, () -> switch (method) {
            case MATCHING -> match(part);
            case RECTANGLES -> layRectangles(part, share);
            case REPAIR -> LocalRepair.complete(part, share * REPAIR_SHARES, random, budget);
            case BACKTRACKING ->
                FewestOptionsSearch.cover(part, IntStream.range(0, room.length).toArray(), share, random, budget);
            case SWEEP -> sweep(part, Turns.beam(round, part.puzzle(), room.length));
        });
        if (verdict == Verdict.TILED) {
            board.layAll(part, 0, 0);
            budget.reportFraction(
                    board.coveredCells() / (board.puzzle().region().size() + 1.0));
        }
        return verdict;
    }

    private Verdict match(Arrangement part) {
        if (!Matching.suits(part.puzzle())) {
            return Verdict.UNDECIDED;
        }
        Matching.lay(part, budget);
        return part.coveredCells() == part.puzzle().region().size() ? Verdict.TILED : Verdict.IMPOSSIBLE;
    }

    private Verdict layRectangles(Arrangement part, long share) {
        Region region = part.puzzle().region();
        if (Areas.required(piecesLeft) > 0 || !Rectangles.suit(region)) {
            return Verdict.UNDECIDED;
        }
        rectangles.learn(region, share / 2);
        rectangles.layOn(part);
        return part.coveredCells() == 0 ? Verdict.UNDECIDED : LocalRepair.complete(part, share / 2, random, budget);
    }

    private Verdict sweep(Arrangement part, int beam) {
        PackingSweep.Outcome outcome = PackingSweep.run(Plan.of(part.puzzle(), budget), 0, beam, random, budget);
        Arrangement tiling = outcome.packing();
        if (tiling == null) {
            return outcome.leastWaste() > 0 ? Verdict.IMPOSSIBLE : Verdict.UNDECIDED;
        }
        part.layAll(tiling, 0, 0);
        return Verdict.TILED;
    }
}
