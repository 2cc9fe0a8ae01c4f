package dev.gridsolver.bench;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.LazyList;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.tiling.count.CountingMethod;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Switches each tilings method off in turn, and asks the same puzzles of every {@link PuzzleFamily} without it. */
final class MethodsWorth {
    private static final int WARM_UPS = 3;
    private static final int PUZZLES_PER_FAMILY = 3;
    private static final List<PuzzleFamily> FAMILIES = LazyList.joined(PuzzleFamily.ALL, PuzzleFamily.BEYOND_PEERS);
    private static final int LIMIT_MS = 700;

    /** Times below this are mostly noise. */
    private static final double LEAST_MS = 2;

    private MethodsWorth() {}

    static void print(long seed, long memoryBytes, int threads) {
        Supplier<Budget> budget = () -> Budget.of(LIMIT_MS, memoryBytes, threads);
        IntStream.range(0, WARM_UPS).forEach(run -> times(TilingSolver.USUAL, seed, budget));
        double[] usual = times(TilingSolver.USUAL, seed, budget);
        Table table = new Table("method", "answers lost of " + usual.length, "the family that slows most", "by");
        Stream.concat(
                        Optimizer.USUAL.lineUp().stream().map(Subsolver.Kind::name),
                        Arrays.stream(CountingMethod.values())
                                .filter(method -> method != CountingMethod.BUCKET_SWEEP)
                                .map(Enum::name))
                .forEach(method -> table.row(compare(method, usual, times(without(method), seed, budget))));
    }

    private static TilingSolver without(String method) {
        Optimizer usual = Optimizer.USUAL;
        return new TilingSolver(
                new Optimizer(
                        usual.lineUp().stream()
                                .filter(kind -> !kind.name().equals(method))
                                .toList(),
                        usual.threads()),
                TilingSolver.USUAL.ladder().stream()
                        .filter(rung -> !rung.name().equals(method))
                        .toList());
    }

    /** A puzzle that is not answered counts as twice the limit. */
    private static double[] times(TilingSolver solver, long seed, Supplier<Budget> budget) {
        Random random = new Random(seed);
        return FAMILIES.stream()
                .flatMapToDouble(family -> IntStream.range(0, PUZZLES_PER_FAMILY)
                        .mapToObj(index -> family.ask(
                                solver, family.draw(random, 1 - 0.5 * index / PUZZLES_PER_FAMILY), budget.get()))
                        .mapToDouble(outcome -> Math.max(LEAST_MS, outcome.score(LIMIT_MS))))
                .toArray();
    }

    private static Object[] compare(String method, double[] usual, double[] without) {
        IntToDoubleFunction slowdown =
                family -> Math.exp(IntStream.range(family * PUZZLES_PER_FAMILY, (family + 1) * PUZZLES_PER_FAMILY)
                        .mapToDouble(puzzle -> Math.log(without[puzzle] / usual[puzzle]))
                        .average()
                        .orElseThrow());
        int worst = IntStream.range(0, FAMILIES.size())
                .boxed()
                .max(Comparator.comparingDouble(slowdown::applyAsDouble))
                .orElseThrow();
        return new Object[] {
            method.toLowerCase(Locale.ROOT).replace('_', ' '),
            IntStream.range(0, usual.length)
                    .filter(puzzle -> usual[puzzle] <= LIMIT_MS && without[puzzle] > LIMIT_MS)
                    .count(),
            FAMILIES.get(worst).name(),
            Table.threeDigits(slowdown.applyAsDouble(worst)) + "x"
        };
    }
}
