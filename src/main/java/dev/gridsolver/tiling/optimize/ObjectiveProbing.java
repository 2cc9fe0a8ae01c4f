package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.optimize.exactcover.Backtracking;
import dev.gridsolver.tiling.optimize.local.LocalRepair;
import dev.gridsolver.tiling.optimize.local.Rectangles;
import dev.gridsolver.tiling.optimize.portfolio.BoardSearch;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import dev.gridsolver.tiling.presolve.Presolve;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.interactions.PointerInput.Kind;

/**
 * Turns a bound into a question about tilings, with single cells standing in for gaps. So all that is known of tilings serves every
 * objective, and "none" lowers the bound. What it asks depends on the room:
 *
 * <ul>
 *   <li>while no packing has met the {@code min}s, for just those pieces;
 *   <li>where the total follows the area, for a packing with no more gaps than the bound allows;
 *   <li>otherwise, for each selection of pieces that the {@link Knapsack} gives, or for any tiling if the room is too large for that.
 * </ul>
 */
final class ObjectiveProbing implements Method {
    static final Kind KIND = new Kind(
            "objective probing",
            room -> Power.somethingIf(!room.puzzle().objective().isAnyTiling()),
            false,
            (room, random, budget) -> new ObjectiveProbing(room, random));

    private static final Piece GAP = Piece.of("gap", Catalogue.shape("monomino"), false, false);

    /** The total of a question for any arrangement, whose "none" refutes every total. */
    private static final long ANY_TOTAL = Long.MIN_VALUE;

    private final Room room;
    private final SplittableRandom random;
    private @Nullable Knapsack knapsack;

    /** The question in hand: its total, what the presolve has laid, the search of the rest, and their memory. */
    private long total;

    private @Nullable Arrangement forced;
    private @Nullable BoardSearch search;
    private long bytes;

    private ObjectiveProbing(Room room, SplittableRandom random) {
        this.room = room;
        this.random = random;
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            boolean isOutdated = total == ANY_TOTAL ? room.hasArrangement() : total > room.bound();
            if (search == null || isOutdated) {
                if (!askNext(budget)) {
                    return false;
                }
            } else if (search.isOver()) {
                conclude(search.best(), budget);
            } else {
                long before = budget.reservedBytes();
                search.playRound(budget);
                bytes += budget.reservedBytes() - before;
            }
        }
        return true;
    }

    /** False if it has nothing to ask. */
    private boolean askNext(Budget budget) {
        search = null;
        forced = null;
        budget.release(bytes);
        bytes = 0;
        List<Piece> pieces = room.puzzle().pieces();
        if (room.puzzle().objective().allowsGaps() && !room.hasArrangement()) {
            total = ANY_TOTAL;
            ask(
                    pieces.stream()
                            .map(piece -> piece.used(piece.min(), piece.min()))
                            .toList(),
                    Areas.required(pieces),
                    budget);
        } else if (room.totals().followArea()) {
            total = room.bound();
            ask(pieces, room.totals().cellsFor(total), budget);
        } else if (Knapsack.suits(room.puzzle())) {
            knapsack = knapsack == null ? new Knapsack(room.puzzle(), budget) : knapsack;
            Knapsack.Selection selection = knapsack.next(budget);
            total = selection == null ? ANY_TOTAL : selection.total();
            room.refute(total + 1);
            if (selection != null && total <= room.bound()) {
                ask(knapsack.piecesOf(selection), room.cells() - selection.cellsLeft(), budget);
            }
        } else if (!room.hasArrangement()) {
            total = ANY_TOTAL;
            ask(pieces, room.cells(), budget);
        } else {
            return false;
        }
        return true;
    }

    private void ask(List<Piece> pieces, long coveredCells, Budget budget) {
        long before = budget.reservedBytes();
        List<Piece> withGaps = new ArrayList<>(pieces);
        withGaps.add(GAP.used(0, (int) Math.max(0, room.cells() - coveredCells)));
        // The room's own portfolio does the rest better.
        Engine engine = new Engine(
                List.of(
                        Matching.KIND,
                        CornerSearch.KIND,
                        Rectangles.KIND,
                        LocalRepair.KIND,
                        Backtracking.WITH_RESTARTS),
                true,
                1);
        Presolve.Outcome outcome = engine.presolve(room.puzzle().with(withGaps, Objective.ANY_TILING, budget), budget);
        if (outcome instanceof Presolve.Reduced reduced) {
            forced = reduced.forced();
            search = engine.start(reduced, new Arrangement(reduced.rest(), budget), random, budget);
        } else {
            conclude(null, budget);
        }
        bytes = budget.reservedBytes() - before;
    }

    private void conclude(@Nullable Arrangement rest, Budget budget) {
        if (rest != null) {
            Arrangement found = new Arrangement(room.puzzle(), budget);
            found.layAll(Objects.requireNonNull(forced), 0, 0);
            found.layAll(rest, 0, 0);
            room.offer(found);
        } else if (total == ANY_TOTAL || room.totals().followArea()) {
            room.refute(total);
        }
        search = null;
    }
}
