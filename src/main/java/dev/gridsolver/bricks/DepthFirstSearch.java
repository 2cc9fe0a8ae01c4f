package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Proves the best line by a depth-first search (DFS) over drops, with a {@link Blast} and gravity after each. It looks
 * for lines that beat the {@link BestLine} until there are none. It allocates one frame for each depth and nothing for
 * a position. Plain search costs width^marbles; four rules cut that down, and none can lose the optimum.
 *
 * <p><b>Digging.</b> On a settled wall a 1-brick on top of a column blocks no blast and holds nothing up, so a drop on
 * it can be put off past any drop in another column: the wall ends the same, or the brick is gone anyway and its marble
 * is spare. Put off as far as it goes, it comes just before the drop that fires its column's top bomb, or at the very
 * end. So a <i>move</i> is "dig this column down to its top bomb and fire it", and the marbles left after the last move
 * take a brick each. Floating bricks spoil the argument, since any hit makes them fall; there the first drop is tried
 * plainly.
 *
 * <p><b>Sleep sets.</b> Two moves that, on the same settled wall, destroy bricks in different columns lead to the same
 * wall in either order: each only shortens columns in which the other's blast found nothing. So once a move has been
 * searched it sleeps in the branches after it, until a move touches one of its columns.
 *
 * <p><b>Dominated walls.</b> A wall is dropped if the {@link TranspositionTable} knows an earlier one that is at least
 * as good. This rule and the last drop a line only for one as good that comes earlier in the search, so together they
 * keep the earliest optimal line.
 *
 * <p><b>Spent bombs.</b> A wall is dropped if it could not beat the best line even with all the savings that its
 * {@link SavingsBound} allows.
 */
final class DepthFirstSearch {

    /** With fewer marbles a wall is quicker to search again than to look up. */
    private static final int MIN_MARBLES_TO_REMEMBER = 2;

    private final WallEncoding encoding;
    private final BestLine best;
    private final long[] start;
    private final TranspositionTable seen;

    private final Blast blast;
    private final Heuristics heuristics;
    private final Budget budget;
    private final @Nullable Frame[] path;
    private @Nullable SavingsBound bound;

    private long stopAtWork = Long.MAX_VALUE;

    private DepthFirstSearch(
            WallEncoding encoding,
            long[] start,
            BestLine best,
            TranspositionTable seen,
            Heuristics heuristics,
            Budget budget) {
        this.encoding = encoding;
        this.best = best;
        this.start = start;
        this.seen = seen;
        blast = new Blast(encoding);
        this.heuristics = heuristics;
        this.budget = budget;
        path = new Frame[Math.max(1, best.marbles())];
    }

    /** Searches for about so much work at most, and tells whether that proved the best line, which must be open. */
    static boolean tryFor(
            long work, WallEncoding encoding, long[] start, BestLine best, Heuristics heuristics, Budget budget) {
        DepthFirstSearch search =
                new DepthFirstSearch(encoding, start, best, new TranspositionTable(encoding), heuristics, budget);
        search.stopAtWork = budget.work() + work;
        search.searchFromStart();
        return budget.work() < search.stopAtWork || !best.isOpen();
    }

    /** Searches for as long as the best line can be beaten. No wall in the table may lead to a better one. */
    static void run(
            WallEncoding encoding,
            long[] start,
            BestLine best,
            TranspositionTable seen,
            Heuristics heuristics,
            Budget budget) {
        new DepthFirstSearch(encoding, start, best, seen, heuristics, budget).searchFromStart();
    }

    private void searchFromStart() {
        Frame root = frameAt(0);
        root.startAt(start);
        search(0, encoding.columnsWithMove(start, best.marbles(), root.settled));
    }

    private void search(int depth, long awake) {
        Frame here = frameAt(depth);
        tightenBound(here);
        if (!isPromising(here)) {
            return;
        }
        heuristics.takeTurn(1, blast, budget);
        findMoves(depth, awake);
        for (int rank = 0; rank < here.moves() && isPromising(here); rank++) {
            int column = here.move(rank);
            int left = best.marbles() - here.used - here.cost(column);
            if (left > 0) {
                Frame next = frameAt(depth + 1);
                here.play(column, next, budget);
                long awakeNext = here.passSleepers(encoding.columnsWithMove(next.wall, left, true), next);
                if (awakeNext != 0 && (left < MIN_MARBLES_TO_REMEMBER || isUndominated(here, next))) {
                    search(depth + 1, awakeNext);
                }
            }
            here.asleep |= 1L << column;
        }
    }

    private boolean isPromising(Frame here) {
        return best.isBeatenBy(here.used, here.bricks - here.savings) && budget.work() < stopAtWork;
    }

    private boolean isUndominated(Frame here, Frame next) {
        here.passKey(next);
        return seen.visit(next.key, next.used, budget);
    }

    private void tightenBound(Frame here) {
        if (!SavingsBound.isDue(best, here.used, here.bricks - here.savings + here.drift)) {
            return;
        }
        if (bound == null) {
            bound = new SavingsBound(encoding, start);
        }
        here.savings = Math.min(here.savings, bound.of(here.wall, here.settled));
        here.drift = 0;
        budget.spend(bound.work);
    }

    /** Fires each of these columns, offers the best line what comes of it, and keeps the moves that leave a marble. */
    private void findMoves(int depth, long columns) {
        Frame here = frameAt(depth);
        here.forgetMoves();
        for (long rest = columns; rest != 0 && best.isOpen(); rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            int destroyed = blast.move(here.wall, column, here.settled);
            int cost = blast.marbles;
            if (best.isBeatenBy(here.used + cost, here.bricks - destroyed)) {
                here.chosen = column;
                best.offer(lineTo(depth, here.used + cost), here.used + cost, here.bricks - destroyed, budget);
            }
            if (here.used + cost < best.marbles()) {
                here.addMove(column, cost, destroyed, blast, budget);
            }
            budget.spend(blast.work);
        }
    }

    private int[] lineTo(int lastDepth, int used) {
        int[] line = new int[used];
        int end = used;
        for (int depth = lastDepth; depth >= 0; depth--) {
            Frame frame = frameAt(depth);
            Arrays.fill(line, frame.used, end, frame.chosen);
            end = frame.used;
        }
        return line;
    }

    private Frame frameAt(int depth) {
        Frame frame = path[depth];
        if (frame == null) {
            budget.reserve(Frame.bytes(encoding));
            frame = new Frame(encoding);
            path[depth] = frame;
        }
        return frame;
    }
}
