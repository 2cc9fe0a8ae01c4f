package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The best line after each first drop. The columns share what they learn, in three ways. The best line of all is a
 * floor, at which a column's search can stop. Each line found is tried in the other columns, since most drops can
 * change places. And the columns go from the worst to the best, so that one transposition table serves them: no wall
 * met in a worse column can lead to a line that beats a better column's.
 */
final class FirstDrops {
    /** A layered search keeps no table, so it must gain more to be worth it here. */
    private static final int MARBLES_WORTH_LAYERS = 14;

    private final SortedMap<Integer, WallSearch> searches = new TreeMap<>();
    private final List<Integer> open = new ArrayList<>();
    private final Budget budget;

    private FirstDrops(Budget budget) {
        this.budget = budget;
    }

    static List<Solution> solve(Wall wall, int marbles, Budget budget) {
        FirstDrops drops = new FirstDrops(budget);
        WallSearch whole = new WallSearch(wall, bricks -> BestLine.forFewestBricks(bricks, marbles));
        BestLine.Played best = budget.scoped(() -> {
            whole.prove(new TranspositionTable(whole.encoding), WallSearch.MARBLES_WORTH_LAYERS, budget);
            return whole.play();
        });
        for (int column = 0; column < wall.width(); column++) {
            if (whole.hasBrickIn(column)) {
                budget.spend(wall.width() * (long) wall.height());
                budget.reserve(2 * whole.encoding.wallBytes());
                WallSearch search = whole.after(column, bricks -> BestLine.forFewestBricks(bricks, marbles - 1));
                search.best.knowFloor(best.remainingBricks());
                drops.searches.put(column, search);
                drops.open.add(column);
            }
        }
        drops.spread(best.drops());
        while (!drops.open.isEmpty()) {
            budget.scoped(() -> drops.proveWithOneTable(new TranspositionTable(whole.encoding)));
        }
        return drops.searches.keySet().stream()
                .map(column -> new Solution(
                        whole.bricks, drops.searchIn(column).play().remainingBricks(), drops.lineOf(column), null))
                .toList();
    }

    /** Goes on while the worst open column is no worse than all that have used the table. */
    private boolean proveWithOneTable(TranspositionTable seen) {
        int fewestInTable = Integer.MAX_VALUE;
        while (!open.isEmpty()) {
            Integer column = Collections.max(
                    open, Comparator.comparingInt(each -> searchIn(each).best.score()));
            WallSearch search = searchIn(column);
            if (search.best.score() > fewestInTable) {
                return false;
            }
            search.prove(seen, MARBLES_WORTH_LAYERS, budget);
            fewestInTable = search.best.score();
            open.remove(column);
            spread(lineOf(column));
            budget.progress().noteFraction(1 - open.size() / (searches.size() + 1.0));
        }
        return true;
    }

    /**
     * Tries a line after each open column's first drop. The line's own first drop in that column, if any, is left out.
     */
    private void spread(List<Integer> line) {
        for (Integer column : open) {
            List<Integer> rest = new ArrayList<>(line);
            rest.remove(column);
            searchIn(column).tryDrops(rest, budget);
        }
    }

    private List<Integer> lineOf(int column) {
        return Stream.concat(Stream.of(column), searchIn(column).play().drops().stream())
                .toList();
    }

    private WallSearch searchIn(int column) {
        return Objects.requireNonNull(searches.get(column));
    }
}
