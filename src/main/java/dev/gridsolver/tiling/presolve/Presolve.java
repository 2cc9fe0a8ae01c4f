package dev.gridsolver.tiling.presolve;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.model.Rooms;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What every question does before it searches: quick proofs of "none", then {@link Probing}, then rooms. */
public final class Presolve {
    private Presolve() {}

    /** What it makes of a puzzle. */
    public sealed interface Outcome permits Refuted, Reduced {}

    /** There is no answer. */
    public record Refuted(Reason reason) implements Outcome {}

    /**
     * An easier puzzle with the same answers.
     *
     * @param forced the pieces that every answer has, on the whole puzzle
     * @param rest the cells and the pieces that those leave
     * @param rooms the cells of {@code rest} that a piece can cover, in sets that no placement joins
     * @param mostCovered for any of those cells, a bound on how many the pieces can cover
     */
    public record Reduced(Arrangement forced, Puzzle rest, List<int[]> rooms, ToIntFunction<int[]> mostCovered)
            implements Outcome {
        /** The puzzle as it is, in one room. */
        public static Reduced not(Puzzle puzzle, Budget budget) {
            List<int[]> rooms = puzzle.region().size() == 0
                    ? List.of()
                    : List.of(puzzle.region().cells());
            return new Reduced(new Arrangement(puzzle, budget), puzzle, rooms, cells -> cells.length);
        }
    }

    /** The check that needs no {@link Puzzle}, and so costs next to nothing on the largest board. Null if it tells nothing. */
    public static @Nullable Reason refuteArea(List<Piece> pieces, int cells, Objective objective, Budget budget) {
        return objective.allowsGaps()
                ? Feasibility.tooManyRequired(pieces, cells, "the board has " + cells + " to cover")
                : Feasibility.refuteArea(pieces, cells, budget);
    }

    /** The puzzle must have passed {@link #refuteArea}. */
    public static Outcome of(Puzzle puzzle, Budget budget) {
        return puzzle.objective().allowsGaps() ? ofPacking(puzzle, budget) : ofTiling(puzzle, budget);
    }

    /** The reason that a search has found no answer. */
    public static Reason searchedOut(Objective objective, int cells) {
        String finding = objective.allowsGaps()
                ? "the required pieces do not fit together"
                : "none covers all " + cells + " cells";
        return new Reason(Reason.Kind.SEARCH, "every way was tried, and " + finding, List.of());
    }

    private static Outcome ofPacking(Puzzle puzzle, Budget budget) {
        Rooms rooms = Rooms.of(puzzle, budget);
        List<Piece> fitting = Puzzle.withoutIdleLimits(
                rooms.withoutMisfits(puzzle.pieces()), puzzle.region().size());
        Feasibility feasibility = new Feasibility(puzzle, fitting, rooms, budget);
        Reason reason = feasibility.refutePacking();
        if (reason != null) {
            return new Refuted(reason);
        }
        Puzzle rest = puzzle.with(fitting, puzzle.objective(), budget);
        return new Reduced(new Arrangement(puzzle, budget), rest, rooms.coverable(), feasibility::mostCovered);
    }

    private static Outcome ofTiling(Puzzle given, Budget budget) {
        int cells = given.region().size();
        Puzzle puzzle = given.with(withBindingLimits(given.pieces(), cells), given.objective(), budget);
        Rooms rooms = Rooms.of(puzzle, budget);
        Reason reason = new Feasibility(puzzle, given.pieces(), rooms, budget).refuteTiling();
        if (reason != null) {
            return new Refuted(reason);
        }
        Arrangement forced = new Arrangement(puzzle, budget);
        Probing probing = new Probing(forced, budget);
        Reduced reduced = !probing.run()
                ? null
                : probing.hasChangedAnything()
                        ? leftBy(forced, budget)
                        : new Reduced(forced, puzzle, rooms.coverable(), room -> room.length);
        return reduced == null ? new Refuted(searchedOut(given.objective(), cells)) : reduced;
    }

    /** Null if a quick check shows that the free cells cannot be tiled. */
    private static @Nullable Reduced leftBy(Arrangement forced, Budget budget) {
        Puzzle whole = forced.puzzle();
        int[] free =
                IntStream.range(0, whole.region().size()).filter(forced::isFree).toArray();
        List<Piece> left = forced.piecesLeftWithout();
        if (Feasibility.refuteArea(left, free.length, budget) != null) {
            return null;
        }
        Puzzle rest = whole.part(free, withBindingLimits(left, free.length), whole.objective(), budget);
        Rooms rooms = Rooms.of(rest, budget);
        return new Feasibility(rest, left, rooms, budget).refuteTiling() == null
                ? new Reduced(forced, rest, rooms.coverable(), room -> room.length)
                : null;
    }

    /**
     * For a tiling whose area is known to be right. That fixes the number of a lone piece, which so needs no limits; and where all the
     * copies together only just fill the cells, all are required.
     */
    public static List<Piece> withBindingLimits(List<Piece> pieces, int cells) {
        if (pieces.stream().filter(piece -> piece.max() > 0).count() == 1) {
            return pieces.stream()
                    .map(piece -> piece.max() > 0 ? piece.used(0, Piece.UNLIMITED) : piece)
                    .toList();
        }
        return Areas.allowed(pieces) == cells
                ? pieces.stream()
                        .map(piece -> piece.used(piece.max(), piece.max()))
                        .toList()
                : Puzzle.withoutIdleLimits(pieces, cells);
    }
}
