package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The methods that suit one room, taking turns. In each round all get their slices of work, side by side where there are idle cores. On one
 * thread a room always takes the same course, since work is counted and not timed.
 *
 * <p>A method that runs out of memory is retired. Once none is left that could settle the room, the others go on only while they gain.
 */
public final class Portfolio {
    private static final long FIRST_SLICE = 20_000;
    private static final long FIRST_SLICE_PER_CELL = 100;
    /** Normal patterns can make the matrix of a large room small, and it should then not wait long. */
    private static final long COVERS_IN_FIRST_SLICE = 8;

    private static final long LONGEST_SLICE = 1_000_000;

    /** A slice is this part of what a method has had, so a late success waits for little. */
    private static final int SLICES_PER_PAST = 4;

    /** See {@link Round}. */
    private static final int OVERTIME_SLICES = 3;

    /** Past this multiple of the work that its last gain took, a search is stale. */
    private static final int PATIENCE = 4;

    /** A method on the matrix passes over it about so often before it can gain anything. */
    private static final int COVERS_TO_A_FIRST_GAIN = 20;

    /** A stale method that cannot settle the room gets only this part of a slice. */
    private static final int STALE_DIVISOR = 4;

    /** A method, and what it has used. */
    private static final class Entry {
        final Method.Kind kind;
        final boolean canSettle;
        final SplittableRandom random;

        @Nullable
        Method method;

        /** The work that it may yet do, the work that it has done, and that when it last gained anything. */
        long credit;

        long work;
        long workAtLastGain;
        long bytes;
        boolean isRetired;

        Entry(Method.Kind kind, boolean canSettle, SplittableRandom random) {
            this.kind = kind;
            this.canSettle = canSettle;
            this.random = random;
        }
    }

    private final Room room;
    private final int threads;
    private final long firstSlice;
    private final List<Entry> entries = new ArrayList<>();
    private volatile @Nullable LimitReachedException outOfMemory;

    /** The work that each method has been given. */
    private long given;

    private int gains;
    private long givenAtLastGain;

    public Portfolio(Room room, List<Method.Kind> lineUp, SplittableRandom random, int threads, Budget budget) {
        this.room = room;
        this.threads = threads;
        firstSlice = FIRST_SLICE
                + Math.min(FIRST_SLICE_PER_CELL * room.cells(), COVERS_IN_FIRST_SLICE * room.coverWork(budget));
        for (Method.Kind kind : lineUp) {
            Method.Power power = kind.power().apply(room);
            if (power != Method.Power.NOTHING) {
                entries.add(new Entry(kind, power == Method.Power.EVERYTHING, random.split()));
            }
        }
    }

    /** Whether another round may tighten anything. */
    public boolean isWorthGoingOn() {
        boolean isHopeless = outOfMemory != null
                && entries.stream().noneMatch(entry -> entry.canSettle)
                && given > PATIENCE * givenAtLastGain;
        return !room.isSettled() && !entries.isEmpty() && !isHopeless;
    }

    /** What retired a method, if anything did. */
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
            if (entry.method == null && !room.isSettled()) {
                start(entry, budget);
            }
            // Most rooms are settled by a first turn, and then the other methods need never start.
            entry.credit +=
                    entry.method == null ? 0 : entry.method.slices() * slice / (isStale(entry) ? STALE_DIVISOR : 1);
            if (entry.credit > 0) {
                if (isFirst) {
                    takeTurns(List.of(entry), slice, budget);
                } else {
                    due.add(entry);
                }
            }
        }
        takeTurns(due, slice, budget);
        List<Entry> done = entries.stream()
                .filter(entry -> entry.isRetired || room.isSettled())
                .toList();
        done.forEach(entry -> budget.release(entry.bytes));
        entries.removeAll(done);
        if (gains != room.gains()) {
            gains = room.gains();
            givenAtLastGain = given;
        }
    }

    private boolean isStale(Entry entry) {
        return !entry.canSettle && entry.work > PATIENCE * entry.workAtLastGain;
    }

    private void start(Entry entry, Budget budget) {
        if (!entry.kind.needsCover() || given >= room.coverWork(budget)) {
            entry.workAtLastGain =
                    firstSlice + (entry.kind.needsCover() ? COVERS_TO_A_FIRST_GAIN * room.coverWork(budget) : 0);
            long shared = room.coverBytes();
            charge(entry, budget, () -> {
                entry.method = entry.kind.starter().start(room, entry.random, budget);
                return true;
            });
            entry.bytes -= room.coverBytes() - shared;
        }
    }

    private void takeTurns(List<Entry> due, long slice, Budget budget) {
        Round round = new Round(due.size(), OVERTIME_SLICES * slice);
        budget.inParallel(due.size(), Math.min(threads, due.size()), worker -> index -> {
            Entry entry = due.get(index);
            int gainsBefore = room.gains();
            long work = round.play(
                    room,
                    entry.credit,
                    worker,
                    turn -> charge(
                            entry,
                            worker,
                            () -> Objects.requireNonNull(entry.method).resume(turn)));
            entry.credit = Math.min(0, entry.credit - work);
            entry.work += work;
            entry.workAtLastGain =
                    room.gains() == gainsBefore ? entry.workAtLastGain : Math.max(entry.workAtLastGain, entry.work);
        });
    }

    /** Runs a method's code, and notes the memory that it keeps. */
    private void charge(Entry entry, Budget budget, BooleanSupplier goesOn) {
        long before = budget.reservedBytes();
        try {
            entry.isRetired = !goesOn.getAsBoolean();
        } catch (LimitReachedException limit) {
            if (limit.kind() == LimitReachedException.Kind.TIME) {
                throw limit;
            }
            outOfMemory = limit;
            entry.isRetired = true;
        }
        entry.bytes += budget.reservedBytes() - before;
    }
}
