package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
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

/**
 * Backtracking for large pieces, whose placements are too many to write out. A <i>corner</i> is a free cell with none
 * above it and none to its left. Only a corner of a piece can cover it, and a piece has few, so the search branches on
 * the corner with the fewest placements that fit. Board and pieces are runs of bits, row by row.
 */
public final class CornerSearch implements Subsolver {
    public static final Kind KIND = new Kind(
            "corner search",
            component -> Power.everythingIf(suits(component.model())),
            false,
            (component, random, budget) -> new CornerSearch(component, budget));

    private static final int LEAST_LARGEST_PIECE = 12;

    /**
     * An orientation, held by one of its corners.
     *
     * @param runs the start and the end of each horizontal run of its cells, as places counted from its bounding box's
     *     corner
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record CornerFit(Orientation orientation, int row, int column, int[] runs) {}

    /** A corner that is being branched on, and the fit that lies there. */
    private static final class Choice {
        final int corner;
        int fit = -1;

        Choice(int corner) {
            this.corner = corner;
        }
    }

    private final Component component;
    private final Region region;
    private final int stride;
    private final List<CornerFit> fits = new ArrayList<>();

    /** By place: row times {@link #stride}, plus column. Each row ends with a place that is always taken. */
    private final BitSet free = new BitSet();

    private final int[] spare;
    private final Deque<Choice> choices = new ArrayDeque<>();

    private CornerSearch(Component component, Budget budget) {
        this.component = component;
        region = component.model().region();
        stride = region.width() + 1;
        budget.reserve(region.height() * (long) stride / Byte.SIZE + 32L * region.size());
        for (int cell = 0; cell < region.size(); cell++) {
            free.set((region.row(cell) - region.top()) * stride + region.column(cell) - region.left());
        }
        spare = component.model().pieces().stream().mapToInt(PieceType::max).toArray();
        component.model().orientations().stream()
                .sorted(Comparator.comparingInt(orientation -> -orientation.size()))
                .forEach(orientation -> addFits(orientation, budget));
    }

    private static boolean suits(Model model) {
        return model.isPlainExactCover()
                && model.orientations().stream().anyMatch(orientation -> orientation.size() >= LEAST_LARGEST_PIECE);
    }

    private void addFits(Orientation orientation, Budget budget) {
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
                fits.add(new CornerFit(orientation, runs[run] / stride, runs[run] % stride, runs));
            }
        }
    }

    @Override
    public boolean resume(Turn turn) {
        while (!turn.isOver()) {
            if (free.isEmpty()) {
                component.bounds().offer(turn.budget().scoped(() -> arrangement(turn.budget())));
            } else {
                choices.push(new Choice(tightestCorner(turn.budget())));
            }
            if (!component.bounds().isSettled() && !chooseNext(turn.budget())) {
                component.bounds().refute(component.bounds().target());
                return false;
            }
        }
        return true;
    }

    /** The corner with the fewest fits. There always is one, since the first free cell is a corner. */
    private int tightestCorner(Budget budget) {
        int tightest = -1;
        int fewest = Integer.MAX_VALUE;
        for (int place = free.nextSetBit(0);
                place >= 0 && fewest > 0;
                place = free.nextSetBit(free.nextClearBit(place))) {
            if (place < stride || !free.get(place - stride)) {
                int options = 0;
                for (int fit = nextFitting(place, -1, budget); fit >= 0 && ++options < fewest; ) {
                    fit = nextFitting(place, fit, budget);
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
        for (int index = after + 1; index < fits.size(); index++) {
            CornerFit fit = fits.get(index);
            if (spare[fit.orientation().piece()] > 0 && liesFree(fit, row - fit.row(), column - fit.column(), budget)) {
                return index;
            }
        }
        budget.spend(1 + (fits.size() - after) / 8);
        return -1;
    }

    private boolean liesFree(CornerFit fit, int top, int left, Budget budget) {
        Shape shape = fit.orientation().shape();
        if (top < 0 || left < 0 || left + shape.width() >= stride) {
            return false;
        }
        int[] runs = fit.runs();
        int box = top * stride + left;
        int run = 0;
        while (run < runs.length && free.nextClearBit(box + runs[run]) >= box + runs[run + 1]) {
            run += 2;
        }
        budget.spend(1 + run / 4);
        return run == runs.length && !component.model().isStruck(fit.orientation(), anchorAt(box + runs[0]));
    }

    /** Takes back what failed and lays the next fit, at the deepest corner that has one. False if none has. */
    private boolean chooseNext(Budget budget) {
        for (; !choices.isEmpty(); choices.pop()) {
            Choice choice = choices.element();
            if (choice.fit >= 0) {
                toggle(choice, 1);
            }
            choice.fit = nextFitting(choice.corner, choice.fit, budget);
            if (choice.fit >= 0) {
                toggle(choice, -1);
                return true;
            }
        }
        return false;
    }

    private void toggle(Choice choice, int copiesFreed) {
        CornerFit fit = fits.get(choice.fit);
        int box = boxOf(choice);
        for (int run = 0; run < fit.runs().length; run += 2) {
            free.flip(box + fit.runs()[run], box + fit.runs()[run + 1]);
        }
        spare[fit.orientation().piece()] += copiesFreed;
    }

    private int boxOf(Choice choice) {
        CornerFit fit = fits.get(choice.fit);
        return choice.corner - fit.row() * stride - fit.column();
    }

    private int anchorAt(int place) {
        return region.cellAt(region.top() + place / stride, region.left() + place % stride);
    }

    private Arrangement arrangement(Budget budget) {
        Arrangement board = new Arrangement(component.model(), budget);
        for (Choice choice : choices) {
            CornerFit fit = fits.get(choice.fit);
            board.lay(fit.orientation(), anchorAt(boxOf(choice) + fit.runs()[0]));
        }
        budget.spend(region.size());
        return board;
    }
}
