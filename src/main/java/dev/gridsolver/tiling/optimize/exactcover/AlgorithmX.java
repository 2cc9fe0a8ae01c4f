package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.matrix.BitMatrix;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.model.matrix.Prices;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Knuth's Algorithm X, on bits in place of links: backtracking on the cell or required piece with the fewest columns left. With
 * {@link Prices} it is a branch and bound, which strikes out each column that loses too much. It does not recurse, so it can stop
 * and resume at any node.
 *
 * <p>An early mistake can cost more than a whole lucky run, so it may restart at growing intervals, with other random choices. Rows that
 * were often left without a column are then taken sooner, which leads it to the tight spot.
 */
public final class AlgorithmX {
    /** Why {@link #search} returned. */
    public enum Outcome {
        FOUND,
        EXHAUSTED,
        STOPPED
    }

    /** In which order a row's columns are tried. */
    public enum Order {
        /** By and large: a large piece, on cells that have few other columns. */
        SNUGGEST,
        RANDOM
    }

    private static final float SCORE_OF_SINGLE_CELL = 1e6f;
    private static final float WEIGHT_OF_LOSS = 8;
    private static final int SOLVED = -1;
    private static final int DEAD_END = -2;
    private static final int DEAD_ENDS_PER_RUN = 64;
    private static final float NOISE = 0.5f;
    private static final float WEIGHT_PER_DEAD_END = 0.1f;

    private final ExactCover cover;
    private final Order order;
    private final boolean restarts;
    private final SplittableRandom random;
    private final int[] need;
    private final int[] capacity;
    private final float[] weights;

    /** The rows with capacity left come first. */
    private final int[] rows;

    private final int[] placeOfRow;
    private int openRows;
    private final List<LiveColumns> levels = new ArrayList<>();
    private int level;
    private final List<Branching> choices = new ArrayList<>();
    private int depth;

    /** The free cells of the whole board that no required piece lays claim to. */
    private long unclaimedCells;

    private final int[] owed;
    private @Nullable Prices prices;

    /** What may yet be lost. */
    private long slack;

    private long wholeSlack;
    private long largestLoss;

    private long runs;
    private long deadEndsLeft = DEAD_ENDS_PER_RUN;
    private boolean isAtSolution;

    public AlgorithmX(ExactCover cover, Order order, boolean restarts, SplittableRandom random, Budget budget) {
        this.cover = cover;
        this.order = order;
        this.restarts = restarts;
        this.random = random;
        budget.reserve(24L * cover.rows);
        need = cover.need.clone();
        capacity = cover.capacity.clone();
        weights = new float[cover.rows];
        Arrays.fill(weights, 1);
        rows = IntStream.range(0, cover.rows).toArray();
        placeOfRow = rows.clone();
        openRows = rows.length;
        levels.add(new LiveColumns(cover, budget));
        Arrangement board = cover.board();
        unclaimedCells = board.freeCells() - board.owedCells();
        owed = IntStream.range(0, cover.rowOfPiece.length).map(board::owed).toArray();
    }

    /** Looks only for arrangements that reach this total. Other prices, or a lower total, start it anew. */
    void aimAt(long total, Prices newPrices) {
        long newSlack = newPrices.slackFor(total);
        if (newPrices != prices || newSlack > wholeSlack) {
            restart();
            prices = newPrices;
            largestLoss = Arrays.stream(newPrices.lossOf).max().orElse(0);
        }
        slack += newSlack - wholeSlack;
        wholeSlack = newSlack;
    }

    /** Goes on to the next exact cover. */
    public Outcome search(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            int row = isAtSolution ? DEAD_END : tightestRow(budget);
            isAtSolution = row == SOLVED;
            if (row == SOLVED) {
                return Outcome.FOUND;
            } else if (row != DEAD_END) {
                branchOn(row, budget);
            } else if (restarts && --deadEndsLeft <= 0 && depth > 0) {
                restart();
                deadEndsLeft = DEAD_ENDS_PER_RUN * Long.lowestOneBit(++runs);
                continue;
            }
            if (!chooseNext()) {
                return Outcome.EXHAUSTED;
            }
        }
        return Outcome.STOPPED;
    }

    /** The columns of the exact cover just found. */
    public int[] solution() {
        return choices.stream()
                .limit(depth)
                .mapToInt(choice -> levels.get(choice.level).columns[choice.chosen])
                .toArray();
    }

    private int tightestRow(Budget budget) {
        LiveColumns columns = levels.get(level);
        if (unclaimedCells < 0 || slack < 0) {
            return DEAD_END;
        }
        if (prices != null && largestLoss > slack) {
            columns.strikeDearerThan(slack, prices.lossOf, budget);
        }
        int tightest = SOLVED;
        float least = Float.MAX_VALUE;
        int index = 0;
        for (; index < openRows && tightest != DEAD_END; index++) {
            int row = rows[index];
            int needed = row < cover.cells ? need[row] : copiesNeeded(row);
            int toSpare = columns.count(row) - needed;
            if (toSpare < 0) {
                weights[row] += WEIGHT_PER_DEAD_END;
                tightest = DEAD_END;
            } else if (needed > 0 && toSpare < least * weights[row]) {
                least = toSpare / weights[row];
                tightest = row;
            }
        }
        if (tightest != DEAD_END) {
            columns.markCounted();
        }
        budget.spend(8 + index / 3 + columns.takeWork());
        return tightest;
    }

    /** Each copy of a piece that is left unused loses its price. */
    private int copiesNeeded(int row) {
        long price = prices == null ? 0 : prices.ofRow[row];
        return price <= 0 ? need[row] : (int) Math.max(need[row], capacity[row] - slack / price);
    }

    private void branchOn(int row, Budget budget) {
        LiveColumns columns = levels.get(level);
        if (columns.counts[row] > 1 && columns.isWorthCompacting()) {
            if (++level == levels.size()) {
                levels.add(new LiveColumns(cover, new BitMatrix(), budget));
            }
            levels.get(level).compact(columns, cover, rows, openRows, budget);
            columns = levels.get(level);
        }
        if (depth == choices.size()) {
            budget.reserve(64);
            choices.add(new Branching());
        }
        Branching choice = choices.get(depth++);
        choice.level = level;
        choice.openRows = openRows;
        choice.chosen = -1;
        int[] counts = columns.counts;
        choice.listOptions(row, columns, column -> counts[row] == 1 ? 0 : score(column, counts), budget);
    }

    /** The lower, the sooner. */
    private float score(int column, int[] counts) {
        if (order == Order.RANDOM) {
            return random.nextFloat();
        }
        int size = cover.cellRowsOf(column);
        float rivals = 0;
        for (int part = 0; part < size; part++) {
            rivals += counts[cover.rowsOf[column][part]];
        }
        float snugness = cover.sizeOf(column) == 1 ? SCORE_OF_SINGLE_CELL : rivals / ((float) size * size * size);
        float loss = prices == null || slack == 0 ? 0 : (float) prices.lossOf[column] / slack;
        return snugness * (1 + NOISE * random.nextFloat()) * (1 + WEIGHT_OF_LOSS * loss);
    }

    /** Takes back what failed and lays the next option, of the deepest choice that has one. False if none has. */
    private boolean chooseNext() {
        for (; depth > 0; depth--) {
            Branching choice = choices.get(depth - 1);
            LiveColumns columns = levels.get(choice.level);
            if (choice.chosen >= 0) {
                takeBack(choice);
                columns.strike(choice.chosen >>> 6, 1L << choice.chosen);
            }
            if (choice.hasOptions()) {
                choose(choice, choice.takeBest(), columns);
                return true;
            }
        }
        return false;
    }

    private void choose(Branching choice, int chosen, LiveColumns columns) {
        choice.chosen = chosen;
        choice.mark = columns.mark();
        int column = columns.columns[chosen];
        for (int row : cover.rowsOf[column]) {
            need[row]--;
            if (--capacity[row] == 0) {
                columns.strikeRow(row);
                close(row);
            }
        }
        int piece = cover.pieceOf(column);
        unclaimedCells -= piece != ExactCover.GAP && owed[piece]-- > 0 ? 0 : cover.sizeOf(column);
        slack -= prices == null ? 0 : prices.lossOf[column];
    }

    private void close(int row) {
        int last = rows[--openRows];
        rows[placeOfRow[row]] = last;
        placeOfRow[last] = placeOfRow[row];
        rows[openRows] = row;
        placeOfRow[row] = openRows;
    }

    private void takeBack(Branching choice) {
        level = choice.level;
        openRows = choice.openRows;
        levels.get(level).undoTo(choice.mark);
        int column = levels.get(level).columns[choice.chosen];
        for (int row : cover.rowsOf[column]) {
            need[row]++;
            capacity[row]++;
        }
        int piece = cover.pieceOf(column);
        unclaimedCells += piece != ExactCover.GAP && ++owed[piece] > 0 ? 0 : cover.sizeOf(column);
        slack += prices == null ? 0 : prices.lossOf[column];
    }

    private void restart() {
        for (; depth > 0; depth--) {
            takeBack(choices.get(depth - 1));
        }
        level = 0;
        levels.get(0).undoTo(0);
        isAtSolution = false;
    }
}
