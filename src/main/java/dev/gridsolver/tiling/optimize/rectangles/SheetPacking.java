package dev.gridsolver.tiling.optimize.rectangles;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Knapsack;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.SharedBounds;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The subsolver for a few dozen rectangles on a plain sheet. It takes selections of pieces from the {@link Knapsack},
 * the most valuable first, and puts a {@link FitQuestion} about each. The first that fits is the best. A selection that
 * is only half made gets a short question too, since a "no" there spares all that would grow from it.
 */
public final class SheetPacking implements Subsolver {
    public static final Kind KIND = new Kind(
            "sheet packing",
            component -> Power.everythingIf(suits(component.model())),
            false,
            (component, random, budget) -> new SheetPacking(component, budget));

    private static final int MOST_RECTANGLES = 64;
    private static final long MOST_KNAPSACK_WORK = 40_000_000;

    /** The rounds for a half-made selection. A "yes" usually comes at once, so they mostly go to proofs of "no". */
    private static final int ROUNDS_OF_A_SHORT_QUESTION = 10;

    /**
     * Its slices grow with the kinds of piece, up to this. With one or two kinds, the subsolvers on the matrix do as
     * well.
     */
    private static final int MOST_SLICES = 24;

    private final Model model;
    private final SharedBounds bounds;
    private final Map<Integer, Part> partOfPiece = new HashMap<>();
    private final @Nullable Knapsack knapsack;
    private @Nullable FitQuestion question;

    /** The total that the question in hand is about. */
    private long total;

    private SheetPacking(Component component, Budget budget) {
        model = component.model();
        bounds = component.bounds();
        Region sheet = model.region();
        // The tables of sums of the four searches.
        budget.reserve(4L
                * MOST_RECTANGLES
                * MOST_RECTANGLES
                * (40 + (sheet.width() + sheet.height()) / Byte.SIZE)
                / Math.max(1, MOST_RECTANGLES / model.pieces().size()));
        model.orientations().stream()
                .collect(Collectors.groupingBy(Orientation::piece))
                .forEach((piece, ways) -> partOfPiece.put(piece, Part.of(ways)));
        knapsack = hasOneSelection(model) ? null : new Knapsack(model, budget);
        if (knapsack == null) {
            total = model.pieces().stream()
                    .mapToLong(piece -> piece.min() * piece.weight())
                    .sum();
            bounds.refute(total + 1);
            question = ask(model.pieces().stream().mapToInt(PieceType::min).toArray());
        }
    }

    public static boolean suits(Model model) {
        if (!model.region().isRectangle() || !model.isUniform() || !model.hasOnlyRectangles()) {
            return false;
        }
        return hasOneSelection(model)
                ? model.pieces().stream().mapToLong(PieceType::min).sum() <= MOST_RECTANGLES
                : Areas.knapsackBound(
                                        model.pieces().stream()
                                                .map(piece -> piece.weighing(1))
                                                .toList(),
                                        0,
                                        model.region().size())
                                <= MOST_RECTANGLES
                        && Knapsack.workFor(model) <= MOST_KNAPSACK_WORK;
    }

    /** Whether the pieces that must be used are all that is worth using. */
    private static boolean hasOneSelection(Model model) {
        boolean mayLeaveGaps = model.hasSecondaryItems() || filler(model).isPresent();
        return mayLeaveGaps
                ? model.usablePieces().allMatch(piece -> piece.min() == piece.max() || piece.weight() <= 0)
                : Areas.required(model.pieces()) == model.region().size();
    }

    /** A single cell that weighs nothing and can fill whatever the required pieces leave. */
    private static Optional<Orientation> filler(Model model) {
        return model.orientations().stream()
                .filter(single -> single.size() == 1
                        && model.weightOf(single.piece()) == 0
                        && model.pieces().get(single.piece()).max()
                                >= model.region().size())
                .findFirst();
    }

    @Override
    public int slices() {
        return Math.min(MOST_SLICES, partOfPiece.size() * partOfPiece.size());
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            FitQuestion asked = question;
            Fit fit = asked == null || total > bounds.bound() ? Fit.NO : asked.playRound(budget);
            if (asked != null && fit == Fit.YES) {
                offer(asked, budget);
                return false;
            } else if (fit == Fit.NO && !askNext(budget)) {
                bounds.refute(bounds.target());
                return false;
            }
        }
        return true;
    }

    /** Takes one step of the knapsack's search. False once that has no more selections. */
    private boolean askNext(Budget budget) {
        question = null;
        Knapsack.Selection selection = knapsack == null ? null : knapsack.next();
        if (knapsack == null || selection == null) {
            return false;
        }
        total = selection.total();
        bounds.refute(total + 1);
        if (knapsack.isWhole(selection)) {
            question = ask(knapsack.copiesOf(selection));
        } else if (selection.copies() == 0 || mayFit(knapsack.copiesOf(selection), budget)) {
            knapsack.extend(selection, budget);
        }
        return true;
    }

    /** Asks the short question about a half-made selection. If that fits, it is offered as a packing, which the bounds ignore if it lacks a required piece. */
    private boolean mayFit(int[] copies, Budget budget) {
        FitQuestion asked = ask(copies);
        if (asked == null) {
            return false;
        }
        Fit fit = Fit.UNKNOWN;
        for (int round = 0; fit == Fit.UNKNOWN && round < ROUNDS_OF_A_SHORT_QUESTION; round++) {
            fit = asked.playRound(budget);
        }
        if (fit == Fit.YES
                && model.hasSecondaryItems()
                && IntStream.range(0, copies.length)
                                .mapToLong(piece -> copies[piece] * model.weightOf(piece))
                                .sum()
                        >= bounds.target()) {
            offer(asked, budget);
        }
        return fit != Fit.NO;
    }

    /** Null, if one of them fits nowhere. */
    private @Nullable FitQuestion ask(int[] copies) {
        List<Part> parts = new ArrayList<>();
        for (int piece = 0; piece < copies.length; piece++) {
            if (copies[piece] > 0) {
                Part part = partOfPiece.get(piece);
                if (part == null) {
                    return null;
                }
                parts.add(part.times(copies[piece]));
            }
        }
        return new FitQuestion(model.region(), parts);
    }

    private void offer(FitQuestion answered, Budget budget) {
        bounds.offer(budget.scoped(() -> {
            Arrangement board = new Arrangement(model, budget);
            answered.layOn(board);
            filler(model)
                    .ifPresent(single -> IntStream.range(0, model.region().size())
                            .filter(cell -> board.fits(single, cell))
                            .forEach(cell -> board.lay(single, cell)));
            budget.spend(model.region().size());
            return board;
        }));
    }
}
