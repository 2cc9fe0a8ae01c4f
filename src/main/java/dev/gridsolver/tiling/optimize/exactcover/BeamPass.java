package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.model.matrix.Prices;
import dev.gridsolver.tiling.optimize.portfolio.EndLosses;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a {@link BeamSweep}. Frontiers wait by their first uncovered cell. A frontier's <i>cost</i> is its loss under the room's
 * {@link Prices} and what the {@link Lookahead} adds. With the {@link EndLosses} of the cells beyond, that must be within the slack.
 */
final class BeamPass {
    private final Room room;
    private final int end;
    private final ExactCover cover;
    private final FrontierKeys keys;
    private final long width;
    private final SplittableRandom random;
    private final EndLosses endLosses;
    private final Prices prices;
    private final Lookahead lookahead;
    private final @Nullable Urgencies urgencies;
    private final Trails trails = new Trails();
    private final @Nullable Frontiers[] waitingAt;
    private final List<Frontiers> waiting = new ArrayList<>();
    private final long[] key;
    private final long[] next;

    /** Of the frontiers that the beam had no place for: the least cost, and the least with the cells beyond. */
    private long leastCostDropped = Lookahead.DEAD;

    private long leastLossDropped = Lookahead.DEAD;

    /** The first uncovered cell of the frontiers in hand, the cells of each column there, and the loss on the cells beyond. */
    private int cell = -1;

    private long[] masks = {};
    private long lossBeyond;

    /** Their costs as far as they are judged, and then how many have been expanded. */
    private long[] costs = {};

    private int judged;
    private int expanded;

    BeamPass(
            Room room,
            int end,
            ExactCover cover,
            FrontierKeys keys,
            long width,
            @Nullable Urgencies urgencies,
            SplittableRandom random,
            Budget budget) {
        this.room = room;
        this.end = end;
        this.cover = cover;
        this.keys = keys;
        this.width = width;
        this.urgencies = urgencies;
        this.random = random;
        endLosses = room.endLosses();
        prices = end == 0 ? endLosses.prices : endLosses.prices.reversed(cover, budget);
        lookahead = new Lookahead(cover, keys, prices, prices.slackFor(room.target()), budget);
        key = new long[keys.longs];
        next = new long[keys.longs];
        waitingAt = new Frontiers[cover.cells + 1];
        at(0).add(key, 0, Trails.START, budget);
        moveOn(budget);
    }

    /** True once it has ended. */
    boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!waiting.isEmpty() && !turn.isOver()) {
            Frontiers frontiers = at(cell);
            long slack = prices.slackFor(room.target()) - lossBeyond;
            if (judged < frontiers.size) {
                judge(frontiers, slack, budget);
            } else if (expanded < frontiers.size) {
                if (costs[expanded] <= slack) {
                    expand(frontiers, expanded, slack, budget);
                }
                expanded++;
            } else {
                finish(frontiers, budget);
            }
        }
        if (waiting.isEmpty()) {
            room.refute(prices.totalAfter(leastLossDropped) + 1);
        }
        return waiting.isEmpty();
    }

    private Frontiers at(int firstUncovered) {
        Frontiers frontiers = waitingAt[firstUncovered];
        if (frontiers == null) {
            frontiers = new Frontiers(keys.longs);
            waitingAt[firstUncovered] = frontiers;
            waiting.add(frontiers);
        }
        return frontiers;
    }

    /** Every arrangement that reaches the target goes through a frontier that waits, or through one that was dropped. */
    private void finish(Frontiers frontiers, Budget budget) {
        budget.release(frontiers.bytes());
        waiting.remove(frontiers);
        waitingAt[cell] = null;
        trails.tidy(waiting, budget);
        // What is lost on the pieces belongs to no end.
        if (cover.rows == cover.cells) {
            long least =
                    waiting.stream().mapToLong(later -> later.leastParentCost).reduce(leastCostDropped, Math::min);
            endLosses.note(end, lookahead.horizon(cell), least);
        }
        if (!waiting.isEmpty()) {
            moveOn(budget);
        }
    }

    private void moveOn(Budget budget) {
        do {
            cell++;
        } while (waitingAt[cell] == null);
        if (urgencies != null) {
            urgencies.nextCell();
        }
        judged = 0;
        expanded = 0;
        costs = Blockers.withCapacity(at(cell).size, costs, budget);
        lookahead.moveTo(cell, at(cell).size, budget);
        lossBeyond = endLosses.on(1 - end, cover.cells - lookahead.horizon(cell));
        if (cell < cover.cells) {
            int first = cover.firstColumnOf[cell];
            int columns = cover.firstColumnOf[cell + 1] - first;
            masks = Blockers.withCapacity(columns * keys.cellLongs, masks, budget);
            Arrays.fill(masks, 0);
            for (int index = 0; index < columns; index++) {
                keys.writeCells(first + index, cell, masks, index * keys.cellLongs);
            }
        }
    }

    private void judge(Frontiers frontiers, long slack, Budget budget) {
        frontiers.readKey(judged, key);
        long loss = frontiers.loss(judged);
        long cost = loss + (cover.rows == cover.cells ? 0 : lookahead.lossOnPieces(key));
        if (cost <= slack) {
            cost += lookahead.lossOnCells(key, slack - cost, budget);
            frontiers.rewrite(judged, key, loss + lookahead.lossOfGaps);
        }
        // A rank only orders the living. Being negative, it is within any slack, and proves no loss if it is dropped.
        costs[judged++] = urgencies != null && cost <= slack ? urgencies.rank(key) : cost;
        if (judged == frontiers.size && judged > width) {
            dropAllButTheCheapest(slack, budget);
        }
    }

    /** Of those that tie for the last places, it takes some at even distances. */
    private void dropAllButTheCheapest(long slack, Budget budget) {
        long[] sorted =
                Arrays.stream(costs, 0, judged).filter(cost -> cost <= slack).toArray();
        budget.spend(judged / 2);
        if (sorted.length > width) {
            Arrays.sort(sorted);
            budget.spend(3L * sorted.length);
            long last = sorted[(int) width];
            leastCostDropped = Math.min(leastCostDropped, last);
            leastLossDropped = Math.min(leastLossDropped, last + lossBeyond);
            long ties = Arrays.stream(sorted).filter(cost -> cost == last).count();
            long places = Arrays.stream(sorted, 0, (int) width)
                    .filter(cost -> cost == last)
                    .count();
            long credit = random.nextLong(ties);
            for (int entry = 0; entry < judged; entry++) {
                credit += costs[entry] == last ? places : 0;
                if (credit >= ties) {
                    credit -= ties;
                } else if (costs[entry] >= last) {
                    costs[entry] = Lookahead.DEAD;
                }
            }
        }
    }

    private void expand(Frontiers frontiers, int entry, long slack, Budget budget) {
        if (cell == cover.cells) {
            room.offer(cover, trails.columnsTo(frontiers.link(entry)));
            return;
        }
        frontiers.readKey(entry, key);
        int node = trails.add(frontiers.link(entry), budget);
        int first = cover.firstColumnOf[cell];
        int work = 0;
        for (int column = first; column < cover.firstColumnOf[cell + 1]; column++) {
            int step = keys.lay(key, column, masks, (column - first) * keys.cellLongs, next);
            long loss = step == 0 ? Lookahead.DEAD : frontiers.loss(entry) + lossOf(column);
            if (loss <= slack + lossBeyond) {
                Frontiers later = at(cell + step);
                later.leastParentCost = Math.min(later.leastParentCost, costs[entry]);
                later.add(next, loss, Trails.link(node, column), budget);
                work += 16;
            }
            work++;
        }
        budget.spend(2 + work / 3);
    }

    /** A piece with a price below 0 loses that with each copy that is not owed. */
    private long lossOf(int column) {
        int[] rows = cover.rowsOf[column];
        int last = rows[rows.length - 1];
        boolean isUnwanted = last >= cover.cells && prices.ofRow[last] < 0 && keys.used(key, last) >= cover.need[last];
        return prices.lossOf[column] - (isUnwanted ? prices.ofRow[last] : 0);
    }
}
