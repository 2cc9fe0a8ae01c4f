package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.matrix.BitMatrix;
import dev.gridsolver.tiling.model.matrix.Duals;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Knuth's Algorithm X, on bits in place of links: backtracking on the cell or required piece with the fewest options
 * left. With {@link Duals} it is a branch and bound, which strikes out each option whose reduced cost exceeds the
 * slack. It does not recurse, so it can stop and resume at any node.
 *
 * <p>An early mistake can cost more than a whole lucky run, so it restarts at growing intervals, with other random
 * choices. Items that were often left without an option are then taken sooner, which leads it to the tight spot.
 */
public final class AlgorithmX {
    /** Why {@link #search} returned. */
    public enum Outcome {
        FOUND,
        EXHAUSTED,
        STOPPED
    }

    /** In which order an item's options are tried. */
    public enum Order {
        /** Roughly: large pieces first, on cells that have few other options. */
        SNUGGEST,
        RANDOM
    }

    private static final float SCORE_OF_SINGLE_CELL = 1e6f;
    private static final float WEIGHT_OF_REDUCED_COST = 8;
    private static final int SOLVED = -1;
    private static final int DEAD_END = -2;
    private static final int DEAD_ENDS_PER_RUN = 64;
    private static final float NOISE = 0.5f;
    private static final float WEIGHT_PER_DEAD_END = 0.1f;

    private final ExactCover matrix;
    private final Order order;

    private final SplittableRandom random;
    private final int[] need;
    private final int[] capacity;
    private final float[] failureWeights;

    /** The items with capacity left come first. */
    private final int[] items;

    private final int[] placeOfItem;
    private int openItems;
    private final List<LiveOptions> levels = new ArrayList<>();
    private int level;
    private final List<Branching> choices = new ArrayList<>();
    private int depth;

    /** The free cells of the whole board that no required piece lays claim to. */
    private long unclaimedCells;

    private final int[] owed;
    private @Nullable Duals duals;

    /** How much more reduced cost the current branch can take and still reach the total aimed at. */
    private long slack;

    private long wholeSlack;
    private long largestReducedCost;

    private long runs;
    private long deadEndsLeft = DEAD_ENDS_PER_RUN;
    private boolean isAtSolution;

    public AlgorithmX(ExactCover matrix, Order order, SplittableRandom random, Budget budget) {
        this.matrix = matrix;
        this.order = order;

        this.random = random;
        budget.reserve(24L * matrix.items);
        need = matrix.need.clone();
        capacity = matrix.capacity.clone();
        failureWeights = new float[matrix.items];
        Arrays.fill(failureWeights, 1);
        items = IntStream.range(0, matrix.items).toArray();
        placeOfItem = items.clone();
        openItems = items.length;
        levels.add(new LiveOptions(matrix, budget));
        Arrangement board = matrix.board();
        unclaimedCells = board.freeCells() - board.owedCells();
        owed = IntStream.range(0, matrix.itemOfPiece.length).map(board::owed).toArray();
    }

    /** Looks only for arrangements that reach this total. New duals, or a lower total, restart the search. */
    void aimAt(long total, Duals newDuals) {
        long newSlack = newDuals.slackFor(total);
        if (newDuals != duals || newSlack > wholeSlack) {
            restart();
            duals = newDuals;
            largestReducedCost = Arrays.stream(newDuals.reducedCostOf).max().orElse(0);
        }
        slack += newSlack - wholeSlack;
        wholeSlack = newSlack;
    }

    /** Goes on to the next exact cover. */
    public Outcome search(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            int item = isAtSolution ? DEAD_END : tightestItem(budget);
            isAtSolution = item == SOLVED;
            if (item == SOLVED) {
                return Outcome.FOUND;
            } else if (item != DEAD_END) {
                branchOn(item, budget);
            } else if (--deadEndsLeft <= 0 && depth > 0) {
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

    /** The options of the exact cover just found. */
    public int[] solution() {
        return choices.stream()
                .limit(depth)
                .mapToInt(choice -> levels.get(choice.level).options[choice.chosen])
                .toArray();
    }

    private int tightestItem(Budget budget) {
        LiveOptions options = levels.get(level);
        if (unclaimedCells < 0 || slack < 0) {
            return DEAD_END;
        }
        if (duals != null && largestReducedCost > slack) {
            options.strikeDearerThan(slack, duals.reducedCostOf, budget);
        }
        int tightest = SOLVED;
        float least = Float.MAX_VALUE;
        int index = 0;
        for (; index < openItems && tightest != DEAD_END; index++) {
            int item = items[index];
            int needed = item < matrix.cells ? need[item] : copiesNeeded(item);
            int toSpare = options.count(item) - needed;
            if (toSpare < 0) {
                failureWeights[item] += WEIGHT_PER_DEAD_END;
                tightest = DEAD_END;
            } else if (needed > 0 && toSpare < least * failureWeights[item]) {
                least = toSpare / failureWeights[item];
                tightest = item;
            }
        }
        if (tightest != DEAD_END) {
            options.markCounted();
        }
        budget.spend(8 + index / 3 + options.takeWork());
        return tightest;
    }

    /** The copies of a piece that must still be laid. Each unused copy takes a positive dual out of the slack. */
    private int copiesNeeded(int item) {
        long dual = duals == null ? 0 : duals.ofItem[item];
        return dual <= 0 ? need[item] : (int) Math.max(need[item], capacity[item] - slack / dual);
    }

    private void branchOn(int item, Budget budget) {
        LiveOptions options = levels.get(level);
        if (options.counts[item] > 1 && options.isWorthCompacting()) {
            if (++level == levels.size()) {
                levels.add(new LiveOptions(matrix, new BitMatrix(), budget));
            }
            levels.get(level).compact(options, matrix, items, openItems, budget);
            options = levels.get(level);
        }
        if (depth == choices.size()) {
            budget.reserve(64);
            choices.add(new Branching());
        }
        Branching choice = choices.get(depth++);
        choice.level = level;
        choice.openItems = openItems;
        choice.chosen = -1;
        int[] counts = options.counts;
        choice.listOptions(item, options, option -> counts[item] == 1 ? 0 : score(option, counts), budget);
    }

    /** The lower, the sooner. */
    private float score(int option, int[] counts) {
        if (order == Order.RANDOM) {
            return random.nextFloat();
        }
        int size = matrix.cellItemsOf(option);
        float rivals = 0;
        for (int part = 0; part < size; part++) {
            rivals += counts[matrix.itemsOf[option][part]];
        }
        float snugness = matrix.sizeOf(option) == 1 ? SCORE_OF_SINGLE_CELL : rivals / ((float) size * size * size);
        float cost = duals == null || slack == 0 ? 0 : (float) duals.reducedCostOf[option] / slack;
        return snugness * (1 + NOISE * random.nextFloat()) * (1 + WEIGHT_OF_REDUCED_COST * cost);
    }

    /** Takes back what failed and lays the next option, of the deepest choice that has one. False if none has. */
    private boolean chooseNext() {
        for (; depth > 0; depth--) {
            Branching choice = choices.get(depth - 1);
            LiveOptions options = levels.get(choice.level);
            if (choice.chosen >= 0) {
                takeBack(choice);
                options.strike(choice.chosen >>> 6, 1L << choice.chosen);
            }
            if (choice.hasOptions()) {
                choose(choice, choice.takeBest(), options);
                return true;
            }
        }
        return false;
    }

    private void choose(Branching choice, int chosen, LiveOptions options) {
        choice.chosen = chosen;
        choice.mark = options.mark();
        int option = options.options[chosen];
        for (int item : matrix.itemsOf[option]) {
            need[item]--;
            if (--capacity[item] == 0) {
                options.strikeItem(item);
                close(item);
            }
        }
        int piece = matrix.pieceOf(option);
        unclaimedCells -= piece != ExactCover.GAP && owed[piece]-- > 0 ? 0 : matrix.sizeOf(option);
        slack -= duals == null ? 0 : duals.reducedCostOf[option];
    }

    private void close(int item) {
        int last = items[--openItems];
        items[placeOfItem[item]] = last;
        placeOfItem[last] = placeOfItem[item];
        items[openItems] = item;
        placeOfItem[item] = openItems;
    }

    private void takeBack(Branching choice) {
        level = choice.level;
        openItems = choice.openItems;
        levels.get(level).undoTo(choice.mark);
        int option = levels.get(level).options[choice.chosen];
        for (int item : matrix.itemsOf[option]) {
            need[item]++;
            capacity[item]++;
        }
        int piece = matrix.pieceOf(option);
        unclaimedCells += piece != ExactCover.GAP && ++owed[piece] > 0 ? 0 : matrix.sizeOf(option);
        slack += duals == null ? 0 : duals.reducedCostOf[option];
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
