package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * The branches that a {@link DepthFirstSearch} has put off, in the order in which it met them, for threads to share out. A short
 * search puts off nothing. A long one goes on through the top of its tree, and puts off each branch that looks small enough.
 */
final class Branches {
    /** The share of a position's subtree that its first move is guessed to have, the second of what is left, and so on. */
    static final float FIRST_MOVES_SHARE = 0.6f;

    private static final long WORK_BEFORE_SHARING = 300_000;
    private static final float LARGEST_SHARE = 1f / 300;

    /**
     * A position that is yet to be searched.
     *
     * @param awake the columns whose moves are to be tried
     * @param line the drops that lead to it
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Branch(Frame root, long awake, int[] line) {}

    private final List<Branch> waiting = new ArrayList<>();
    private final long sharingFrom;
    private final long branchBytes;

    Branches(WallEncoding encoding, Budget budget) {
        sharingFrom = budget.work() + WORK_BEFORE_SHARING;
        branchBytes = Frame.bytes(encoding);
    }

    /** Whether to put off a branch that is guessed to have this share of the tree. They may fill half of the free memory. */
    boolean wants(float share, Budget budget) {
        return budget.work() >= sharingFrom
                && share <= LARGEST_SHARE
                && size() < TranspositionTable.LAST_BRANCH
                && budget.tryRaiseFor((size() + 64) * branchBytes);
    }

    void add(Branch branch) {
        waiting.add(branch);
    }

    int size() {
        return waiting.size();
    }

    Branch get(int index) {
        return waiting.get(index);
    }
}
