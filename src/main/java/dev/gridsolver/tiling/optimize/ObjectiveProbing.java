package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Knapsack;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.SharedBounds;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import dev.gridsolver.tiling.optimize.rectangles.SheetPacking;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Optimises by asking {@link FeasibilityQuestion}s, so that the subsolvers which find exact covers serve every
 * objective. A "no" can lower the bound. What it asks for depends on the model:
 *
 * <ul>
 *   <li>While there is no solution: any solution, with only the required pieces if no item is primary.
 *   <li>If the total follows the area: a solution with no more gaps than the bound allows.
 *   <li>Otherwise: a solution for each selection of pieces that the {@link Knapsack} gives.
 * </ul>
 */
final class ObjectiveProbing implements Subsolver {
    static final Kind KIND = new Kind(
            "objective probing",
            component ->
                    Power.somethingIf(!component.model().isPlainExactCover() && !SheetPacking.suits(component.model())),
            false,
            (component, random, budget) -> new ObjectiveProbing(component, random));

    /** The total of a question for any solution, whose "no" refutes every total. */
    private static final long ANY_TOTAL = Long.MIN_VALUE;

    private static final long MOST_KNAPSACK_WORK = 4_000_000;

    private final Model model;
    private final SharedBounds bounds;
    private final SplittableRandom random;
    private @Nullable Knapsack knapsack;

    private @Nullable FeasibilityQuestion question;
    /** The total that the question in hand is about. */
    private long total;

    private ObjectiveProbing(Component component, SplittableRandom random) {
        model = component.model();
        bounds = component.bounds();
        this.random = random;
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            FeasibilityQuestion asked = question;
            if (asked == null) {
                if (!askNext(budget)) {
                    return false;
                }
            } else if (total == ANY_TOTAL ? bounds.hasArrangement() : total > bounds.bound()) {
                drop(asked);
            } else if (asked.advance(budget)) {
                budget.scoped(() -> conclude(asked, budget));
                drop(asked);
            }
        }
        return true;
    }

    /** False if it has nothing to ask. */
    private boolean askNext(Budget budget) {
        List<PieceType> pieces = model.pieces();
        boolean hasKnapsack = Knapsack.workFor(model) <= MOST_KNAPSACK_WORK;
        if (!bounds.hasArrangement() && (model.hasSecondaryItems() || !hasKnapsack)) {
            total = ANY_TOTAL;
            List<PieceType> required = pieces.stream()
                    .map(piece -> piece.used(piece.min(), piece.min()))
                    .toList();
            ask(model.primaryItems() == 0 ? required : pieces, Areas.required(pieces), budget);
        } else if (bounds.totals().followArea()) {
            total = bounds.bound();
            ask(pieces, bounds.totals().cellsFor(total), budget);
        } else if (hasKnapsack) {
            knapsack = knapsack == null ? new Knapsack(model, budget) : knapsack;
            Knapsack.Selection selection = knapsack.next();
            for (; selection != null && !knapsack.isWhole(selection); selection = knapsack.next()) {
                knapsack.extend(selection, budget);
            }
            total = selection == null ? ANY_TOTAL : selection.total();
            bounds.refute(total + 1);
            if (selection != null && total <= bounds.bound()) {
                int[] copies = knapsack.copiesOf(selection);
                ask(
                        IntStream.range(0, copies.length)
                                .mapToObj(piece -> pieces.get(piece).used(copies[piece], copies[piece]))
                                .toList(),
                        model.region().size() - selection.cellsLeft(),
                        budget);
            }
        } else {
            return false;
        }
        return true;
    }

    private void ask(List<PieceType> pieces, long coveredCells, Budget budget) {
        question = new FeasibilityQuestion(
                model, pieces, (int) Math.max(0, model.region().size() - coveredCells), random, budget);
    }

    /** A "no" for one selection says nothing of the others with the same total. */
    private boolean conclude(FeasibilityQuestion answered, Budget budget) {
        Arrangement found = new Arrangement(model, budget);
        boolean isFeasible = answered.laySolutionOn(found);
        if (isFeasible) {
            bounds.offer(found);
        } else if (total == ANY_TOTAL || bounds.totals().followArea()) {
            bounds.refute(total);
        }
        return isFeasible;
    }

    private void drop(FeasibilityQuestion asked) {
        asked.close();
        question = null;
    }
}
