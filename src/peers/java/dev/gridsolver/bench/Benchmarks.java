package dev.gridsolver.bench;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.settings.Limits;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.runner.RunnerException;
import org.springframework.boot.context.properties.bind.Binder;

/** Runs the benchmark that its argument names, and prints the result as a table of docs/performance.md. */
public final class Benchmarks {

    private Benchmarks() {}

    public static void main(String[] names) throws RunnerException {
        Limits limits = new Binder(List.of()).bindOrCreate("gridsolver.limits", Limits.class);
        int threads =
                Integer.getInteger("bench.threads", 0) > 0 ? Integer.getInteger("bench.threads") : limits.solverSlots();
        System.out.printf(
                "Java %s, %d cores, heap %d MiB, %d MiB and %d threads for a solve%n",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                Runtime.getRuntime().maxMemory() >> 20,
                limits.solveMemoryBytes() >> 20,
                threads);
        Supplier<Budget> defaultBudget =
                () -> Budget.of(limits.defaultTimeLimitMs(), limits.solveMemoryBytes(), threads);
        for (String name : names) {
            switch (name) {
                case "ratios" -> Ratios.print();
                case "bricks-reach" -> BricksReach.print(defaultBudget);
                case "tilings-reach" -> TilingsReach.print(defaultBudget);
                case "cp-sat" -> League.print(Long.getLong("bench.seed", 1), limits.solveMemoryBytes(), threads);
                case "moves" -> MovesCost.print(limits.solveMemoryBytes());
                case "coverage" -> CoverageCost.print(Long.getLong("bench.seed", 1), defaultBudget);
                case "worth" -> MethodsWorth.print(Long.getLong("bench.seed", 1), limits.solveMemoryBytes(), threads);
                case "best-found" -> BestFoundQuality.print(limits.solveMemoryBytes());
                default ->
                    throw new IllegalArgumentException(
                            "no benchmark is named " + name
                                    + "; try ratios, cp-sat, bricks-reach, tilings-reach, moves, coverage, worth or best-found");
            }
        }
    }
}
