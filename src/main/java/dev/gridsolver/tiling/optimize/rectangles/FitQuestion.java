package dev.gridsolver.tiling.optimize.rectangles;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Do these rectangles fit this sheet? No one axis or order is good at all such questions, so several searches take
 * turns. Four go on until they end. A fifth starts afresh in each round, with the parts in another order, since one
 * early mistake can cost a search dearly.
 */
final class FitQuestion {
    /** By index: two from left to right, two with the tallest first, and the one that starts afresh. */
    private static final int SEARCHES = 5;

    private static final int FIRST_TALLEST_FIRST = 2;
    private static final int RESTARTED = 4;
    private static final long FIRST_TURN = 400;
    private static final long LONGEST_TURN = 400_000;
    private static final long WORTH_A_THREAD = 50_000;

    private static final Comparator<Part> TALLEST_FIRST = Comparator.comparingInt(Part::leastHeight)
            .thenComparingInt(Part::area)
            .reversed();

    private final Region sheet;
    private final List<Part> parts;

    private final @Nullable ColumnSearch[] searches = new ColumnSearch[SEARCHES];
    private final Fit[] fits = new Fit[SEARCHES];
    private long turn = FIRST_TURN;
    private int rounds;
    private int decider;

    FitQuestion(Region sheet, List<Part> parts) {
        this.sheet = sheet;
        this.parts = parts;
    }

    /**
     * Gives each search a turn, longer than its last. The first search with an answer decides, however many threads
     * there are.
     */
    Fit playRound(Budget budget) {
        boolean isParallel = turn >= WORTH_A_THREAD;
        if (isParallel) {
            budget.inParallel(SEARCHES, worker -> index -> fits[index] = takeTurn(index, worker));
        }
        for (decider = 0; decider < SEARCHES; decider++) {
            Fit fit = isParallel ? fits[decider] : takeTurn(decider, budget);
            if (fit != Fit.UNKNOWN) {
                return fit;
            }
        }
        turn = Math.min(LONGEST_TURN, 2 * turn);
        rounds++;
        return Fit.UNKNOWN;
    }

    /** The answer must have been yes. */
    void layOn(Arrangement board) {
        Objects.requireNonNull(searches[decider]).layOn(board, isTransposed(decider));
    }

    private boolean isTransposed(int index) {
        return (index == RESTARTED ? rounds : index) % 2 == 1;
    }

    private Fit takeTurn(int index, Budget budget) {
        ColumnSearch search = searches[index];
        if (search == null || index == RESTARTED) {
            search = start(index);
            searches[index] = search;
            budget.spend(100L + (sheet.width() + sheet.height()) / 8 + (long) parts.size() * parts.size());
        }
        return search.advance(turn, budget);
    }

    private ColumnSearch start(int index) {
        int width = isTransposed(index) ? sheet.height() : sheet.width();
        int height = isTransposed(index) ? sheet.width() : sheet.height();
        List<Part> ordered = new ArrayList<>(parts);
        ordered.replaceAll(part -> isTransposed(index) ? part.transposed() : part);
        if (index == RESTARTED) {
            SplittableRandom random = new SplittableRandom(rounds);
            IdentityHashMap<Part, Double> noisyAreas = new IdentityHashMap<>();
            ordered.forEach(part -> noisyAreas.put(part, -part.area() * Math.exp(random.nextGaussian())));
            ordered.sort(Comparator.comparing(noisyAreas::get));
            return new LeftToRight(width, height, ordered);
        }
        ordered.sort(TALLEST_FIRST);
        return index < FIRST_TALLEST_FIRST
                ? new LeftToRight(width, height, ordered)
                : new TallestFirst(width, height, ordered);
    }
}
