package dev.gridsolver.bench;

import dev.gridsolver.bricks.WallFamily;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Times each core beside its baseline with JMH, in one run. */
final class Ratios {

    private final Map<String, Result<?>> milliseconds = new HashMap<>();
    private final Table table;

    private Ratios(Collection<RunResult> results) {
        for (RunResult result : results) {
            BenchmarkParams run = result.getParams();
            String method =
                    run.getBenchmark().substring(Ratios.class.getPackageName().length() + 1);
            milliseconds.put(method + " " + run.getParam("input"), result.getPrimaryResult());
        }
        table = new Table("input", "baseline, ms", "grid-solver, ms", "ratio");
    }

    static void print() throws RunnerException {
        Options options = new OptionsBuilder().shouldFailOnError(true).build();
        new Ratios(new Runner(options).run()).printRows();
    }

    private void printRows() {
        double product = 1;
        for (WallFamily family : WallFamily.values()) {
            product *= compare("Bricks", family.name());
        }
        table.row(
                "Bricks, geometric mean",
                "",
                "",
                Table.threeDigits(Math.pow(product, 1.0 / WallFamily.values().length)));
        compare("Trominoes", "15");
        compare("Trominoes", "17");
        compare("Pentominoes", "RECTANGLE");
        compare("Pentominoes", "LOPSIDED");
        row("Strip, 6x10,000 against 6x1,000", "StripBenchmark.core 10000", "StripBenchmark.core 1000");
    }

    private double compare(String puzzle, String input) {
        return row(
                puzzle + ", " + input.toLowerCase(Locale.ROOT),
                puzzle + "Benchmark.baseline " + input,
                puzzle + "Benchmark.core " + input);
    }

    private double row(String title, String slow, String fast) {
        double ratio =
                milliseconds.get(slow).getScore() / milliseconds.get(fast).getScore();
        table.row(title, withError(slow), withError(fast), Table.threeDigits(ratio));
        return ratio;
    }

    private String withError(String benchmark) {
        Result<?> result = milliseconds.get(benchmark);
        return Table.threeDigits(result.getScore()) + " ± "
                + Math.round(100 * result.getScoreError() / result.getScore()) + "%";
    }

    /** A ratio means nothing unless both sides give the same answer. */
    static void requireEqual(Object baseline, Object core) {
        if (!baseline.equals(core)) {
            throw new IllegalStateException("the baseline gives " + baseline + ", but the core gives " + core);
        }
    }
}
