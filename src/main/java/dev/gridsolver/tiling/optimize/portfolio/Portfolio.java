package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.budget.MemoryAccount;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The subsolvers that suit one component, taking turns. In each round all get their slices of work, side by side where
 * there are idle cores. On one thread a component always takes the same course, since work is counted and not timed.
 *
 * <p>A <i>gain</i> is a better solution, better duals, or progress toward a first solution. A subsolver that runs out
 * of memory is retired. Once none is left that could settle the component, the others go on only while they gain.
 */
public final class Portfolio {
    private static final long FIRST_SLICE = 20_000;
    private static final long FIRST_SLICE_PER_CELL = 100;
    /**
     * Caps the first slice by the work of writing the matrix. Normal patterns can make that small even for a large
     * component, and the subsolvers that need it should then not wait long.
     */
    private static final long MATRICES_IN_FIRST_SLICE = 8;

    private static final long LONGEST_SLICE = 1_000_000;

    /** A slice is the work given so far divided by this, so a late success waits relatively little for its turn. */
    private static final int SLICES_PER_PAST = 4;

    /** See {@link Round}. */
    private static final int OVERTIME_SLICES = 3;

    /** Past this multiple of the work that its last gain took, a search is stale. */
    private static final int PATIENCE = 4;

    /** A subsolver on the matrix passes over it about so often before it can gain anything. */
    private static final int MATRICES_TO_A_FIRST_GAIN = 20;

    /** A stale subsolver that cannot settle the component gets only this part of a slice. */
    private static final int STALE_DIVISOR = 4;

    /** A subsolver, and what it has used. */
    private static final class Entry {
        final Subsolver.Kind kind;
        final boolean canSettle;
        final SplittableRandom random;

        final MemoryAccount memory;

        @Nullable
        Subsolver subsolver;

        /** The work that it may yet do, the work that it has done, and the work that it had done at its last gain. */
        long credit;

        long work;
        long workAtLastGain;

        boolean isRetired;

        Entry(Subsolver.Kind kind, boolean canSettle, SplittableRandom random, MemoryAccount memory) {
            this.memory = memory;
            this.kind = kind;
            this.canSettle = canSettle;
            this.random = random;
        }
    }

    private final Component component;
    private final int threads;
    private final long firstSlice;
    private final List<Entry> entries = new ArrayList<>();
    private volatile @Nullable LimitReachedException outOfMemory;

    /** The work that each subsolver has been given. */
    private long given;

    private int gains;
    private long givenAtLastGain;

    public Portfolio(
            Component component, List<Subsolver.Kind> lineUp, SplittableRandom random, int threads, Budget budget) {
        this.component = component;
        this.threads = threads;
        firstSlice = FIRST_SLICE
                + Math.min(
                        FIRST_SLICE_PER_CELL * component.cells(),
                        MATRICES_IN_FIRST_SLICE * component.matrixWork(budget));
        for (Subsolver.Kind kind : lineUp) {
            Subsolver.Power power = kind.power().apply(component);
            if (power != Subsolver.Power.NOTHING) {
                entries.add(new Entry(kind, power == Subsolver.Power.EVERYTHING, random.split(), budget.openAccount()));
            }
        }
    }

    /** Whether another round may tighten anything. */
    public boolean isWorthGoingOn() {
        boolean isHopeless = outOfMemory != null
                && entries.stream().noneMatch(entry -> entry.canSettle)
                && given > PATIENCE * givenAtLastGain;
        return !component.bounds().isSettled() && !entries.isEmpty() && !isHopeless;
    }

    /** The memory limit that retired a subsolver, or null. */
    @Nullable
    LimitReachedException outOfMemory() {
        return outOfMemory;
    }

    public void playRound(Budget budget) {
        long slice = Math.max(firstSlice, Math.min(LONGEST_SLICE, given / SLICES_PER_PAST));
        boolean isFirst = given == 0;
        given += slice;
        budget.spend(256);
        List<Entry> due = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.subsolver == null && !component.bounds().isSettled()) {
                start(entry, budget);
            }
            entry.credit += entry.subsolver == null
                    ? 0
                    : entry.subsolver.slices() * slice / (isStale(entry) ? STALE_DIVISOR : 1);
            if (entry.credit > 0) {
                if (isFirst) {
                    // Most components are settled by a first turn, and then the other subsolvers need never start.
                    takeTurns(List.of(entry), slice, budget);
                } else {
                    due.add(entry);
                }
            }
        }
        takeTurns(due, slice, budget);
        List<Entry> done = entries.stream()
                .filter(entry -> entry.isRetired || component.bounds().isSettled())
                .toList();
        done.forEach(entry -> entry.memory.close());
        entries.removeAll(done);
        if (gains != component.bounds().gains()) {
            gains = component.bounds().gains();
            givenAtLastGain = given;
        }
    }

    private boolean isStale(Entry entry) {
        return !entry.canSettle && entry.work > PATIENCE * entry.workAtLastGain;
    }

    private void start(Entry entry, Budget budget) {
        if (!entry.kind.needsMatrix() || given >= component.matrixWork(budget)) {
            entry.workAtLastGain = firstSlice
                    + (entry.kind.needsMatrix() ? MATRICES_TO_A_FIRST_GAIN * component.matrixWork(budget) : 0);

            charge(entry, budget, () -> {
                entry.subsolver = entry.kind.starter().start(component, entry.random, budget);
                return true;
            });
        }
    }

    private void takeTurns(List<Entry> due, long slice, Budget budget) {
        Round round = new Round(due.size(), OVERTIME_SLICES * slice);
        budget.inParallel(due.size(), Math.min(threads, due.size()), worker -> index -> {
            Entry entry = due.get(index);
            int gainsBefore = component.bounds().gains();
            long work = round.play(
                    component.bounds(),
                    entry.credit,
                    worker,
                    turn -> charge(
                            entry,
                            worker,
                            () -> Objects.requireNonNull(entry.subsolver).resume(turn)));
            entry.credit = Math.min(0, entry.credit - work);
            entry.work += work;
            entry.workAtLastGain = component.bounds().gains() == gainsBefore
                    ? entry.workAtLastGain
                    : Math.max(entry.workAtLastGain, entry.work);
        });
    }

    /** Runs a subsolver's code on its own account. It is retired if it says that it is done, or runs out of memory. */
    private void charge(Entry entry, Budget budget, Supplier<Boolean> goesOn) {

        try {
            entry.isRetired = !budget.charging(entry.memory, goesOn);
        } catch (LimitReachedException limit) {
            if (limit.kind() == LimitReachedException.Kind.TIME) {
                throw limit;
            }
            outOfMemory = limit;
            entry.isRetired = true;
        }
    }
}
