package dev.gridsolver.tiling.query;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.optimize.Optimizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Further tilings, each unlike all before it, without a count. The tilings are kept in disjoint subsets with one known
 * member each. A subset in which the {@link Backbone} finds another is split by a placement that tells the two apart;
 * one in which it finds none is done.
 */
public final class Alternatives {
    /**
     * The tilings that differ from a known one only on some cells, and lack some placements.
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Subset(Arrangement known, int[] cells, List<Backbone.Choice> lacking) {}

    private Alternatives() {}

    /** The given tiling first, and then others up to the limit, or all that there are. */
    public static List<Arrangement> upTo(
            int limit, Optimizer optimizer, Arrangement first, SplittableRandom random, Budget budget) {
        Model model = first.model();
        List<Arrangement> found = new ArrayList<>(List.of(first));
        Deque<Subset> open =
                new ArrayDeque<>(List.of(new Subset(first, model.region().cells(), List.of())));
        while (found.size() < limit && !open.isEmpty()) {
            Subset subset = open.remove();
            subset.lacking().forEach(placement -> model.strike(placement.orientation(), placement.anchor(), budget));
            MemoryAccount memory = budget.openAccount();
            Arrangement other = budget.charging(memory, () -> subset.known().on(model, budget));
            Backbone.Choice difference =
                    budget.scoped(() -> new Backbone(optimizer, other, subset.cells(), random, budget).nextChoice());
            subset.lacking().forEach(placement -> model.unstrike(placement.orientation(), placement.anchor()));
            if (difference == null) {
                memory.close();
            } else {
                found.add(other);
                budget.progress().noteFraction((double) found.size() / limit);
                int[] others = Arrays.stream(subset.cells())
                        .filter(cell -> subset.known().anchorOf(cell) != difference.anchor())
                        .toArray();
                budget.reserve((long) others.length * Integer.BYTES);
                open.add(new Subset(
                        other,
                        subset.cells(),
                        Stream.concat(subset.lacking().stream(), Stream.of(difference))
                                .toList()));
                open.add(new Subset(subset.known(), others, subset.lacking()));
            }
        }
        return found;
    }
}
