package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.openqa.selenium.interactions.PointerInput.Kind;

/**
 * Backtracking for large pieces, whose placements are too many to write out. A <i>corner</i> is a free cell with none above it and none to
 * its left. Only a corner of a piece can cover it, and a piece has few, so it branches on the corner with the fewest that fit.
 * Board and pieces are runs of bits, row by row.
 */
public final class CornerSearch implements Method {
    public static final Kind KIND = new Kind(
            "corner search",
            room -> Power.everythingIf(suits(room.puzzle())),
            false,
            (room, random, budget) -> new CornerSearch(room, budget));

    private static final int LEAST_LARGEST_PIECE = 12;

    /**
     * An orientation, held by one of its corners.
     *
     * @param runs from the first to the last, the place where each run of its cells begins and where it ends; its box begins at 0
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Grip(Orientation orientation, int row, int column, int[] runs) {}

    /** A corner that is being branched on, and the grip that lies there. */
    private static final class Choice {
        final int corner;
        int grip = -1;

        Choice(int corner) {
            this.corner = corner;
        }
    }

    private final Room room;
    private final Region region;
    private final int stride;
    private final List<Grip> grips = new ArrayList<>();

    /** By place: row times {@link #stride}, plus column. Each row ends with a place that is always taken. */
    private final BitSet free = new BitSet();

    private final int[] spare;
    private final Deque<Choice> choices = new ArrayDeque<>();

    private CornerSearch(Room room, Budget budget) {
        this.room = room;
        region = room.puzzle().region();
        stride = region.width() + 1;
        budget.reserve(region.height() * (long) stride / Byte.SIZE + 32L * region.size());
        for (int cell = 0; cell < region.size(); cell++) {
            free.set((region.row(cell) - region.top()) * stride + region.column(cell) - region.left());
        }
        spare = room.puzzle().pieces().stream().mapToInt(Piece::max).toArray();
        room.puzzle().orientations().stream()
                .sorted(Comparator.comparingInt(orientation -> -orientation.size()))
                .forEach(orientation -> addGrips(orientation, budget));
    }

    private static boolean suits(Puzzle puzzle) {
        return puzzle.objective().isAnyTiling()
                && puzzle.orientations().stream().anyMatch(orientation -> orientation.size() >= LEAST_LARGEST_PIECE);
    }

    private void addGrips(Orientation orientation, Budget budget) {
        Shape shape = orientation.shape();
        int[] places = IntStream.range(0, shape.size())
                .map(part -> shape.row(part) * stride + shape.column(part))
                .toArray();
        IntPredicate lacks = place -> Arrays.binarySearch(places, place) < 0;
        int[] runs = Arrays.stream(places)
                .flatMap(place ->
                        IntStream.of(lacks.test(place - 1) ? place : -1, lacks.test(place + 1) ? place + 1 : -1))
                .filter(place -> place >= 0)
                .toArray();
        budget.reserve(24L * runs.length);
        budget.spend(8L * shape.size());
        for (int run = 0; run < runs.length; run += 2) {
            if (lacks.test(runs[run] - stride)) {
                grips.add(new Grip(orientation, runs[run] / stride, runs[run] % stride, runs));
            }
        }
    }

    @Override
    public boolean resume(Turn turn) {
        while (!turn.isOver()) {
            if (free.isEmpty()) {
                room.offer(turn.budget().scoped(() -> arrangement(turn.budget())));
            } else {
                choices.push(new Choice(tightestCorner(turn.budget())));
            }
            if (!room.isSettled() && !chooseNext(turn.budget())) {
                room.refute(room.target());
                return false;
            }
        }
        return true;
    }

    /** The first free cell is always one. */
    private int tightestCorner(Budget budget) {
        int tightest = -1;
        int fewest = Integer.MAX_VALUE;
        for (int place = free.nextSetBit(0);
                place >= 0 && fewest > 0;
                place = free.nextSetBit(free.nextClearBit(place))) {
            if (place < stride || !free.get(place - stride)) {
                int options = 0;
                for (int grip = nextFitting(place, -1, budget); grip >= 0 && ++options < fewest; ) {
                    grip = nextFitting(place, grip, budget);
                }
                tightest = options < fewest ? place : tightest;
                fewest = Math.min(fewest, options);
            }
            budget.spend(1);
        }
        return tightest;
    }

    private int nextFitting(int corner, int after, Budget budget) {
        int row = corner / stride;
        int column = corner % stride;
        for (int index = after + 1; index < grips.size(); index++) {
            Grip grip = grips.get(index);
            if (spare[grip.orientation().piece()] > 0 && fits(grip, row - grip.row(), column - grip.column(), budget)) {
                return index;
            }
        }
        budget.spend(1 + (grips.size() - after) / 8);
        return -1;
    }

    private boolean fits(Grip grip, int top, int left, Budget budget) {
        Shape shape = grip.orientation().shape();
        if (top < 0 || left < 0 || left + shape.width() >= stride) {
            return false;
        }
        int[] runs = grip.runs();
        int box = top * stride + left;
        int run = 0;
        while (run < runs.length && free.nextClearBit(box + runs[run]) >= box + runs[run + 1]) {
            run += 2;
        }
        budget.spend(1 + run / 4);
        return run == runs.length && !room.puzzle().isStruck(grip.orientation(), anchorAt(box + runs[0]));
    }

    /** Takes back what failed and lays the next grip, at the deepest corner that has one. False if none has. */
    private boolean chooseNext(Budget budget) {
        for (; !choices.isEmpty(); choices.pop()) {
            Choice choice = choices.element();
            if (choice.grip >= 0) {
                toggle(choice, 1);
            }
            choice.grip = nextFitting(choice.corner, choice.grip, budget);
            if (choice.grip >= 0) {
                toggle(choice, -1);
                return true;
            }
        }
        return false;
    }

    private void toggle(Choice choice, int copiesFreed) {
        Grip grip = grips.get(choice.grip);
        int box = boxOf(choice);
        for (int run = 0; run < grip.runs().length; run += 2) {
            free.flip(box + grip.runs()[run], box + grip.runs()[run + 1]);
        }
        spare[grip.orientation().piece()] += copiesFreed;
    }

    private int boxOf(Choice choice) {
        Grip grip = grips.get(choice.grip);
        return choice.corner - grip.row() * stride - grip.column();
    }

    private int anchorAt(int place) {
        return region.cellAt(region.top() + place / stride, region.left() + place % stride);
    }

    private Arrangement arrangement(Budget budget) {
        Arrangement board = new Arrangement(room.puzzle(), budget);
        for (Choice choice : choices) {
            Grip grip = grips.get(choice.grip);
            board.lay(grip.orientation(), anchorAt(boxOf(choice) + grip.runs()[0]));
        }
        budget.spend(region.size());
        return board;
    }
}
