package dev.gridsolver.bricks;

import dev.gridsolver.search.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The search that proves: depth first over drops, with a {@link Blast} and gravity after each. It looks
 * for lines that beat the {@link BestLine} until there are none. It allocates one frame for each depth and nothing for a
 * position. Plain search costs width^marbles; four rules cut that down, and none can lose the optimum.
 *
 * <p><b>Digging.</b> On a settled wall a 1-brick on top of a column blocks no blast and holds nothing up, so a drop on
 * it can be put off past any drop in another column: the wall ends the same, or the brick is gone anyway and its marble
 * is spare. Put off as far as it goes, it comes just before the drop that fires its column's top bomb, or at the very
 * end. So a <i>move</i> is "dig this column down to its top bomb and fire it", and the marbles left after the last move
 * take a brick each. Floating bricks spoil the argument, since any hit makes them fall; there the first drop is tried
 * plainly.
 *
 * <p><b>Sleeping moves.</b> Two moves that, on the same settled wall, destroy bricks in different columns lead to the
 * same wall in either order: each only shortens columns in which the other's blast found nothing. So once a move has
 * been searched it sleeps in the branches after it, until a move touches one of its columns.
 *
 * <p><b>Dominated walls.</b> A wall is dropped if the {@link SeenTable} knows an earlier one that is at least as good.
 * This rule and the last drop a line only for one as good that comes earlier in the search, so together they keep the
 * earliest optimal line.
 *
 * <p><b>Spent bombs.</b> A wall is dropped if it could not beat the best line even with all the savings that its
 * {@link SavingsBound} allows.
 *
 * <p>A long search puts off its {@link Branches}, and each thread then takes them with a search of its own. They share the
 * best line, the table and the scout.
 */
final class DepthFirstSearch {

    /** With fewer marbles a wall is quicker to search again than to look up. */
    private static final int MIN_MARBLES_TO_REMEMBER = 2;

    private final WallEncoding encoding;
    private final BestLine best;
    private final long[] start;
    private final SeenTable.Reader seen;

    private final Blast blast;
    private final Scout scout;
    private final Budget budget;
    private final @Nullable Position[] path;
    private @Nullable SavingsBound bound;
    private @Nullable Branches putOff;
    private long stopAtWork = Long.MAX_VALUE;
    /** The drops that lead to the first position of the path. */
    private int[] lineToRoot = {};

    private DepthFirstSearch(
            WallEncoding encoding, long[] start, BestLine best, SeenTable seen, Scout scout, Budget budget) {
        this.encoding = encoding;
        this.best = best;
        this.start = start;
        this.seen = seen.reader();
        blast = Blast.of(encoding);
        this.scout = scout;
        this.budget = budget;
        path = new Position[Math.max(1, best.marbles())];
    }

    /** Searches for about so much work at most, and tells whether that proved the best line, which must be open. */
    static boolean tryFor(long work, WallEncoding encoding, long[] start, BestLine best, Scout scout, Budget budget) {
        DepthFirstSearch search = new DepthFirstSearch(encoding, start, best, new SeenTable(encoding), scout, budget);
        search.stopAtWork = budget.work() + work;
        search.searchTop(null);
        return budget.work() < search.stopAtWork || !best.isOpen();
    }

    /** Searches for as long as the best line can be beaten. */
    static void run(WallEncoding encoding, long[] start, BestLine best, Scout scout, Budget budget) {
        SeenTable seen = new SeenTable(encoding);
        Branches branches = new Branches(encoding, budget);
        new DepthFirstSearch(encoding, start, best, seen, scout, budget).searchTop(branches);
        if (branches.size() > 0) {
            budget.inParallel(branches.size(), worker -> {
                DepthFirstSearch search = new DepthFirstSearch(encoding, start, best, seen, scout, worker);
                return index -> search.searchBranch(branches.get(index), index);
            });
        }
    }

    private void searchTop(@Nullable Branches branches) {
        putOff = branches;
        Position root = positionAt(0);
        root.startAt(start);
        search(0, encoding.columnsWithMove(start, best.marbles(), root.settled), 1);
    }

    private void searchBranch(Branches.Branch branch, int index) {
        path[0] = branch.root();
        lineToRoot = branch.line();
        seen.branch = index;
        search(0, branch.awake(), 0);
    }

    private void search(int depth, long awake, float share) {
        float shareLeft = share;
        Position here = positionAt(depth);
        tightenBound(here);
        if (!isPromising(here)) {
            return;
        }
        scout.takeTurn(1, blast, budget);
        findMoves(depth, awake);
        for (int rank = 0; rank < here.moves() && isPromising(here); rank++) {
            int column = here.move(rank);
            int left = best.marbles() - here.used - here.cost(column);
            if (left > 0) {
                Position next = positionAt(depth + 1);
                here.play(column, next, budget);
                long awakeNext = here.passSleepers(encoding.columnsWithMove(next.wall, left, true), next);
                if (awakeNext != 0 && (left < MIN_MARBLES_TO_REMEMBER || isUndominated(here, next))) {
                    searchOrPutOff(depth + 1, awakeNext, shareLeft * Branches.FIRST_MOVES_SHARE);
                    shareLeft *= 1 - Branches.FIRST_MOVES_SHARE;
                }
            }
            here.asleep |= 1L << column;
        }
    }

    private void searchOrPutOff(int depth, long awake, float share) {
        Position position = positionAt(depth);
        if (putOff != null && putOff.wants(share, budget)) {
            putOff.add(new Branches.Branch(position, awake, lineTo(depth - 1, position.used)));
            path[depth] = null;
            seen.branch = putOff.size();
        } else {
            search(depth, awake, share);
        }
    }

    private boolean isPromising(Position here) {
        return best.isBeatenBy(here.used, here.bricks - here.savings) && budget.work() < stopAtWork;
    }

    private boolean isUndominated(Position here, Position next) {
        here.passKey(next);
        return seen.visit(next.key, next.used, budget);
    }

    private void tightenBound(Position here) {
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
        Position here = positionAt(depth);
        here.forgetMoves();
        for (long rest = columns; rest != 0 && best.isOpen(); rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            int top = encoding.topBrick(here.wall, column);
            int level = here.settled ? encoding.topBomb(here.wall, column) : top;
            int cost = top - level + 1;
            int destroyed = blast.fire(here.wall, column, level);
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
        int[] line = Arrays.copyOf(lineToRoot, used);
        int end = used;
        for (int depth = lastDepth; depth >= 0; depth--) {
            Position position = positionAt(depth);
            Arrays.fill(line, position.used, end, position.chosen);
            end = position.used;
        }
        return line;
    }

    private Position positionAt(int depth) {
        Position position = path[depth];
        if (position == null) {
            budget.reserve(Position.bytes(encoding));
            position = new Position(encoding);
            path[depth] = position;
        }
        return position;
    }
}
