package dev.gridsolver.bench;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Solution;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.budget.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How often a search that is cut short has the proven optimum all the same. */
final class BestFoundQuality {

    private static final int WALLS = 20;
    private static final int PROOF_MS = 120_000;

    private BestFoundQuality() {}

    static void print(long memory) {
        Table table = new Table("calm walls", "time limit", "optimum known", "cut short", "equal to the optimum");
        for (int marbles : new int[] {32, 40}) {
            List<Wall> walls =
                    WallFamily.CALM.judgeSizeWalls(WALLS).stream().map(Wall::of).toList();
            Map<Wall, Integer> optimum = new HashMap<>();
            for (Wall wall : walls) {
                Solution proof = BrickSolver.solve(wall, marbles, Budget.of(PROOF_MS, memory));
                if (proof.optimal()) {
                    optimum.put(wall, proof.remainingBricks());
                }
            }
            for (int limitMs : new int[] {500, 20}) {
                int cutShort = 0;
                int equal = 0;
                for (Map.Entry<Wall, Integer> known : optimum.entrySet()) {
                    Solution found = BrickSolver.solve(known.getKey(), marbles, Budget.of(limitMs, memory));
                    cutShort += found.optimal() ? 0 : 1;
                    equal += found.remainingBricks() == known.getValue() ? 1 : 0;
                }
                table.row(marbles + " marbles", limitMs + " ms", optimum.size(), cutShort, equal);
            }
        }
    }
}
