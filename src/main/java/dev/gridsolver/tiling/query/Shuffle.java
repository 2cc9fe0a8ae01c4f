package dev.gridsolver.tiling.query;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.optimize.local.Window;
import java.util.SplittableRandom;

/**
 * Makes a tiling look random, by refilling one {@link Window} after another with pieces drawn at random. Not every tiling is as
 * likely as every other.
 */
public final class Shuffle {
    private static final int FEWEST_PIECES = 4;
    private static final int MOST_PIECES = 20;

    /** How often a cell is laid anew, on average. */
    private static final int PASSES = 12;

    /** A large board gets fewer passes, down to two, so as to stay near this much work. */
    private static final long AMPLE_WORK = 50_000_000;

    private static final int FEWEST_PASSES = 2;

    private Shuffle() {}

    /** Changes the tiling, and returns it. */
    public static Arrangement mix(Arrangement tiling, SplittableRandom random, Budget budget) {
        int cells = tiling.puzzle().region().size();
        Window window = new Window(tiling, budget);
        double cellsPerPiece = cells / Math.max(1.0, tiling.pieceCount());
        long start = budget.work();
        for (long laid = 0; laid < (long) cells * (budget.work() - start < AMPLE_WORK ? PASSES : FEWEST_PASSES); ) {
            window.openAt(random.nextInt(cells));
            window.growTo((int) (cellsPerPiece * random.nextInt(FEWEST_PIECES, MOST_PIECES)), budget);
            window.lift(cell -> true, budget);
            int[] freed = window.freedCells();
            window.tryRefill(freed, random, budget);
            laid += freed.length;
            budget.progress()
                    .noteFraction(Math.max(
                            (double) laid / PASSES / cells,
                            Math.min(
                                    (double) laid / FEWEST_PASSES / cells,
                                    (double) (budget.work() - start) / AMPLE_WORK)));
        }
        return tiling;
    }
}
