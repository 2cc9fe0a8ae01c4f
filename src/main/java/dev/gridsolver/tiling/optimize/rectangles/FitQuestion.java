package dev.gridsolver.tiling.optimize.rectangles;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Region;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Do these rectangles fit this sheet? No one axis or order is good at all such questions, so four searches take turns. */
final class FitQuestion {
    /** Two orders, each on the sheet as it is and transposed. */
    private static final int SEARCHES = 4;

    private static final long FIRST_TURN = 400;
    private static final long LONGEST_TURN = 400_000;
    private static final long WORTH_A_THREAD = 50_000;

    private final Region sheet;
    private final List<Part> parts;
    private final @Nullable ColumnSearch[] searches = new ColumnSearch[SEARCHES];
    private final Fit[] fits = new Fit[SEARCHES];
    private long turn = FIRST_TURN;
    private int decider;

    FitQuestion(Region sheet, List<Part> parts) {
        this.sheet = sheet;
        this.parts = parts;
    }

    /** Gives each search a turn, longer than its last. The first search with an answer decides, however many threads there are. */
    Fit advance(Budget budget) {
        boolean isParallel = turn >= WORTH_A_THREAD;
        if (isParallel) {
            budget.inParallel(
                    SEARCHES,
                    worker -> index -> fits[index] = search(index, worker).advance(turn, worker));
        }
        for (decider = 0; decider < SEARCHES; decider++) {
            Fit fit = isParallel ? fits[decider] : search(decider, budget).advance(turn, budget);
            if (fit != Fit.UNKNOWN) {
                return fit;
            }
        }
        turn = Math.min(LONGEST_TURN, 2 * turn);
        return Fit.UNKNOWN;
    }

    /** The answer must have been yes. */
    void layOn(Arrangement board) {
        Objects.requireNonNull(searches[decider]).layOn(board, decider % 2 == 1);
    }

    private ColumnSearch search(int index, Budget budget) {
        ColumnSearch search = searches[index];
        if (search == null) {
            boolean isTransposed = index % 2 == 1;
            int width = isTransposed ? sheet.height() : sheet.width();
            int height = isTransposed ? sheet.width() : sheet.height();
            List<Part> turned =
                    isTransposed ? parts.stream().map(Part::transposed).toList() : parts;
            search = index < 2 ? new LeftToRight(width, height, turned) : new TallestFirst(width, height, turned);
            searches[index] = search;
            budget.spend(100L + (width + height) / 8 + (long) parts.size() * parts.size());
        }
        return search;
    }
}
