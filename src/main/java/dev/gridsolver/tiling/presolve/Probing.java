package dev.gridsolver.tiling.presolve;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Reduces a model by unit propagation and probing, as SAT solvers call them. A cell's only option is laid. An option
 * that overlaps all the options of another cell would strand that cell, and is struck out. Neither loses a tiling.
 *
 * <p>The cells with the fewest options go first, and only those beside an edge or a change are looked at. Each find
 * earns more work, and probing stops when that runs out. Work is counted and not timed, so the same model is always
 * reduced alike.
 */
final class Probing {
    private static final int MOST_OPTIONS = 16;
    private static final long FIRST_CREDIT = 300_000;
    private static final long CREDIT_PER_CELL = 64;
    private static final long SHARE_PER_CELL = 1000;
    private static final int NEAR = 3;

    private final Arrangement board;
    private final Model model;
    private final Region region;
    private final Budget budget;
    private final long optionsPerItem;

    /** The cells that may have lost options since they were last looked at. */
    private final BitSet pending = new BitSet();

    /** The cells that had too many options to be probed so far. */
    private final BitSet postponed = new BitSet();

    /** The options over the cell in hand and, by cell, a bit for each of them that covers it. */
    private final Orientation[] orientations = new Orientation[MOST_OPTIONS + 1];

    private final int[] anchors = new int[MOST_OPTIONS + 1];
    private final int[] coveredBy;
    /** The work at which it stops, and the furthest that its finds can put that off. */
    private long lastWork;

    private long endOfShare;
    private boolean hasStruck;

    Probing(Arrangement board, Budget budget) {
        this.board = board;
        this.budget = budget;
        model = board.model();
        region = model.region();
        optionsPerItem = model.optionsPerItem();
        budget.reserve((long) region.size() * Integer.BYTES);
        coveredBy = new int[region.size()];
    }

    /** False if it leaves a cell that nothing covers. */
    boolean run() {
        boolean isUniform = model.isUniform();
        IntStream.range(0, region.size())
                .filter(cell -> !isUniform || !region.isInland(cell))
                .forEach(pending::set);
        endOfShare = budget.work() + 2 * FIRST_CREDIT + SHARE_PER_CELL * region.size();
        lastWork = budget.work() + FIRST_CREDIT + CREDIT_PER_CELL * region.size();
        boolean alive = settle(1);
        lastWork = Math.min(endOfShare, budget.work() + FIRST_CREDIT);
        // One option hardly ever strands a cell that has half of the options that it would have in the open.
        int mostWorthProbing = (int) Math.min(MOST_OPTIONS, Math.max(2, (optionsPerItem - 1) / 2));
        for (int most = 1; most < mostWorthProbing && alive; ) {
            most = Math.min(2 * most, mostWorthProbing);
            pending.or(postponed);
            postponed.clear();
            alive = settle(most);
        }
        return alive;
    }

    boolean hasChangedAnything() {
        return hasStruck || board.coveredCells() > 0;
    }

    private boolean settle(int mostOptions) {
        for (int cell = 0; !pending.isEmpty() && budget.work() < lastWork; ) {
            cell = pending.nextSetBit(cell);
            if (cell < 0) {
                cell = pending.nextSetBit(0);
            }
            pending.clear(cell);
            if (board.isFree(cell) && !examine(cell, mostOptions)) {
                return false;
            }
        }
        return true;
    }

    private boolean examine(int cell, int mostOptions) {
        int options = listOptions(cell, mostOptions + 1);
        if (options == 1) {
            lay(orientations[0], anchors[0]);
        } else if (options > mostOptions) {
            postponed.set(cell);
        } else if (options > 0 && options < optionsPerItem) {
            probe(cell, options);
        }
        return options > 0;
    }

    private int listOptions(int cell, int limit) {
        int options = 0;
        for (Orientation orientation : model.orientations()) {
            int parts = board.spare(orientation.piece()) > 0 ? orientation.size() : 0;
            for (int part = 0; part < parts; part++) {
                int anchor = region.shifted(cell, -orientation.offsets()[part]);
                if (board.fits(orientation, anchor)) {
                    orientations[options] = orientation;
                    anchors[options++] = anchor;
                    budget.spend(orientation.size() / 4);
                    if (options == limit) {
                        return options;
                    }
                }
            }
            budget.spend(orientation.size());
        }
        return options;
    }

    private void lay(Orientation orientation, int anchor) {
        board.lay(orientation, anchor);
        for (int offset : orientation.offsets()) {
            int cell = region.shifted(anchor, offset);
            for (int down = -NEAR; down <= NEAR; down++) {
                for (int right = -NEAR; right <= NEAR; right++) {
                    lookAgainAt(region.beside(cell, down, right));
                }
            }
        }
        budget.spend(12L * orientation.size());
        earn(8L * orientation.size() * (2 + optionsPerItem));
    }

    private void earn(long credit) {
        lastWork = Math.min(endOfShare, lastWork + credit);
    }

    private void lookAgainAt(int cell) {
        if (board.isFree(cell)) {
            pending.set(cell);
        }
    }

    /**
     * Strikes out whatever overlaps all the cell's options. That must overlap the first, so only its cells are
     * searched.
     */
    private void probe(int cell, int options) {
        for (int option = 0; option < options; option++) {
            toggle(option);
        }
        for (int offset : orientations[0].offsets()) {
            int other = region.shifted(anchors[0], offset);
            if (other != cell && budget.work() < lastWork) {
                strikeBlockersOver(other, cell, (1 << options) - 1);
            }
        }
        for (int option = 0; option < options; option++) {
            toggle(option);
        }
    }

    private void toggle(int option) {
        for (int offset : orientations[option].offsets()) {
            coveredBy[region.shifted(anchors[option], offset)] ^= 1 << option;
        }
    }

    private void strikeBlockersOver(int other, int stranded, int allOptions) {
        for (Orientation orientation : model.orientations()) {
            for (int offset : orientation.offsets()) {
                int anchor = region.shifted(other, -offset);
                if (board.fits(orientation, anchor) && optionsBlocked(orientation, anchor, stranded) == allOptions) {
                    model.strike(orientation, anchor, budget);
                    hasStruck = true;
                    Arrays.stream(orientation.offsets()).forEach(part -> lookAgainAt(region.shifted(anchor, part)));
                    earn(4L * orientation.size() * optionsPerItem);
                }
            }
            budget.spend(orientation.size());
        }
    }

    /** A bit for each of the cell's options that this one overlaps. It is 0 if this one covers the cell itself. */
    private int optionsBlocked(Orientation orientation, int anchor, int cell) {
        int blocked = 0;
        budget.spend(orientation.size() / 4);
        for (int offset : orientation.offsets()) {
            int part = region.shifted(anchor, offset);
            if (part == cell) {
                return 0;
            }
            blocked |= coveredBy[part];
        }
        return blocked;
    }
}
