package dev.gridsolver.bench;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import java.util.Locale;
import java.util.function.Supplier;

/** The largest open square that is counted within the default limits, of those whose area the pieces can fill. */
final class TilingsReach {

    private TilingsReach() {}

    static void print(Supplier<Budget> defaultBudget) {
        Table table = new Table("pieces", "largest square", "time", "peak memory", "the next one");
        table.row(grow("L3", 3, defaultBudget));
        table.row(grow("domino", 20, defaultBudget));
        table.row(grow("tetrominoes", 2, defaultBudget));
    }

    private static Object[] grow(String pieces, int sideStep, Supplier<Budget> defaultBudget) {
        Object[] row = {pieces, "none", "", "", ""};
        for (int side = sideStep; ; side += sideStep) {
            Budget budget = defaultBudget.get();
            try {
                TilingSolver.USUAL.count(Puzzles.puzzle(Puzzles.open(side, side), Puzzles.pieces(pieces)), budget);
            } catch (LimitReachedException limit) {
                row[row.length - 1] = "out of " + limit.kind().name().toLowerCase(Locale.ROOT);
                return row;
            }
            row = new Object[] {
                pieces,
                side + "x" + side,
                String.format(Locale.ROOT, "%.1f s", budget.elapsedMs() / 1000.0),
                Table.mebibytes(budget.peakBytes()),
                ""
            };
        }
    }
}
