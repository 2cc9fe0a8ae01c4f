package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The search of a whole model: a {@link Portfolio} for each component, a round each in turn, the smallest first.
 * Whenever a limit stops it, its best arrangement and its bound are valid.
 */
public final class ComponentSearch {
    /** Components beyond this many drop their subsolvers after each round, to leave the memory to the others. */
    private static final int MOST_PORTFOLIOS = 16;

    private static final long NO_TOTAL = Long.MIN_VALUE;

    /** A component that is not settled. */
    private static final class Part {
        final int[] cells;
        final int mostCovered;
        long total;
        long bound;

        boolean hasHadRound;

        @Nullable
        MemoryAccount memory;

        @Nullable
        Component component;

        @Nullable
        Portfolio portfolio;

        Part(int[] cells, int mostCovered) {
            this.cells = cells;
            this.mostCovered = mostCovered;
        }
    }

    private final Arrangement board;
    private final List<Subsolver.Kind> lineUp;
    private final SplittableRandom random;
    private final int threads;
    private final List<Part> open = new ArrayList<>();
    private int portfolios;
    private long bound;
    private Reason.@Nullable Kind refutation;
    private @Nullable LimitReachedException outOfMemory;

    /**
     * @param board holds a first packing, or nothing, and from then on the best arrangement
     * @param mostCovered for some of its cells, a bound on how many the pieces can cover
     */
    public ComponentSearch(
            Arrangement board,
            List<int[]> components,
            ToIntFunction<int[]> mostCovered,
            List<Subsolver.Kind> lineUp,
            SplittableRandom random,
            int threads,
            Budget budget) {
        this.board = board;
        this.lineUp = lineUp;
        this.random = random;
        this.threads = threads;
        Model model = board.model();
        components.forEach(cells -> open.add(new Part(cells, mostCovered.applyAsInt(cells))));
        if (!model.componentsAreIndependent() && components.size() != 1) {
            int[] all =
                    components.stream().flatMapToInt(Arrays::stream).sorted().toArray();
            int sum = open.stream().mapToInt(part -> part.mostCovered).sum();
            open.clear();
            open.add(new Part(all, Math.min(sum, mostCovered.applyAsInt(all))));
        }
        Totals totals = new Totals(model, budget);
        for (Part part : open) {
            part.bound = totals.most(model.primaryAmong(part.cells), part.mostCovered);
            part.total = totalIn(part.cells);
            bound += part.bound;
            budget.spend(32 + part.cells.length);
        }
        open.removeIf(part -> part.total == part.bound);
        open.sort(Comparator.comparingInt(part -> part.cells.length));
    }

    public boolean isOver() {
        return open.isEmpty() || refutation != null;
    }

    /** The best arrangement so far, if there is one. */
    public @Nullable Arrangement best() {
        return refutation == null && board.isComplete() ? board : null;
    }

    public long bound() {
        return bound;
    }

    /** How it was shown that there is no arrangement, if it was. */
    public Reason.@Nullable Kind refutation() {
        return refutation;
    }

    /** The share of the cells that have been covered, by the best arrangement or on the way to one. */
    public double coveredShare() {
        int underWay = open.stream()
                .mapToInt(part -> part.component == null || part.total != NO_TOTAL
                        ? 0
                        : part.component.bounds().mostCovered())
                .sum();
        return (board.coveredCells() + underWay) / (board.model().region().size() + 1.0);
    }

    /**
     * Gives each open component a round.
     *
     * @throws LimitReachedException if the time is up, or if all the unsettled components have run out of memory
     */
    public void playRound(Budget budget) {
        List<Part> stillOpen = new ArrayList<>();
        for (Part part : open) {
            boolean waits = part.hasHadRound && part.portfolio == null && portfolios >= MOST_PORTFOLIOS;
            if (refutation == null && (waits || playRound(part, budget))) {
                stillOpen.add(part);
            }
        }
        open.clear();
        open.addAll(stillOpen);
        if (open.isEmpty() && refutation == null && outOfMemory != null) {
            throw outOfMemory;
        }
    }

    /** False once the component is settled or given up. */
    private boolean playRound(Part part, Budget budget) {
        MemoryAccount memory = part.memory == null ? budget.openAccount() : part.memory;
        part.memory = memory;
        Component component =
                part.component == null ? budget.charging(memory, () -> enter(part, budget)) : part.component;
        Portfolio portfolio = Objects.requireNonNull(part.portfolio);
        try {
            portfolio.playRound(budget);
        } finally {
            takeResults(part, component);
        }

        part.hasHadRound = true;
        boolean goesOn = portfolio.isWorthGoingOn();
        if (!goesOn && !component.bounds().isSettled()) {
            outOfMemory = Objects.requireNonNull(portfolio.outOfMemory(), "no subsolver can settle the component");
        }
        if (!goesOn || portfolios > MOST_PORTFOLIOS) {
            memory.close();
            leave(part);
        }
        return goesOn;
    }

    private Component enter(Part part, Budget budget) {
        Model whole = board.model();
        Component component = new Component(whole.part(part.cells, whole.pieces(), budget), part.mostCovered, budget);
        if (part.total != NO_TOTAL) {
            component.bounds().offer(budget.scoped(() -> board.on(component.model(), budget)));
        }
        component.bounds().refute(part.bound + 1);
        part.component = component;
        part.portfolio = new Portfolio(component, lineUp, random, threads, budget);
        portfolios++;
        return component;
    }

    private void leave(Part part) {
        part.memory = null;
        part.component = null;
        part.portfolio = null;
        portfolios--;
    }

    private void takeResults(Part part, Component component) {
        if (component.bounds().hasArrangement()
                && (part.total == NO_TOTAL || component.bounds().bestTotal() > part.total)) {
            component.bounds().layBestOn(board);
            part.total = totalIn(part.cells);
        }
        if (component.bounds().isSettled() && !component.bounds().hasArrangement()) {
            refutation = component.isRefutedByDuals() ? Reason.Kind.WEIGHTS : Reason.Kind.SEARCH;
        }
        bound += component.bounds().bound() - part.bound;
        part.bound = component.bounds().bound();
    }

    private long totalIn(int[] cells) {
        Model model = board.model();
        long total = 0;
        for (int cell : cells) {
            if (board.isFree(cell) && !model.isSecondary(cell)) {
                return NO_TOTAL;
            }
            total += !board.isFree(cell) && board.anchorOf(cell) == cell
                    ? model.weightOf(board.lyingAt(cell).piece())
                    : 0;
        }
        return board.owedCells() == 0 ? total : NO_TOTAL;
    }
}
