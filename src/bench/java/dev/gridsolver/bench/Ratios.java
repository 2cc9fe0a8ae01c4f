package dev.gridsolver.bench;

import dev.gridsolver.bricks.WallFamily;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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
            String threads = Objects.requireNonNullElse(run.getParam("threads"), "1");
            milliseconds.put(method + " " + run.getParam("input") + " " + threads, result.getPrimaryResult());
        }
        table = new Table("input", "threads", "baseline, ms", "grid-solver, ms", "ratio");
    }

    static void print() throws RunnerException {
        Options options = new OptionsBuilder().shouldFailOnError(true).build();
        new Ratios(new Runner(options).run()).printRows();
    }

    private void printRows() {
        double product = 1;
        for (WallFamily family : WallFamily.values()) {
            product *= compare("Bricks", family.name(), 1);
        }
        table.row(
                "Bricks, geometric mean",
                1,
                "",
                "",
                Table.threeDigits(Math.pow(product, 1.0 / WallFamily.values().length)));
        for (int threads = 1; threads <= 2; threads++) {
            compare("Trominoes", "15", threads);
            compare("Trominoes", "17", threads);
            compare("Pentominoes", "RECTANGLE", threads);
            compare("Pentominoes", "LOPSIDED", threads);
        }
        row("Strip, 6x10,000 against 6x1,000", 1, "StripBenchmark.core 10000 1", "StripBenchmark.core 1000 1");
    }

    private double compare(String puzzle, String input, int threads) {
        return row(
                puzzle + ", " + input.toLowerCase(Locale.ROOT),
                threads,
                puzzle + "Benchmark.baseline " + input + " 1",
                puzzle + "Benchmark.core " + input + " " + threads);
    }

    private double row(String title, int threads, String slow, String fast) {
        double ratio =
                milliseconds.get(slow).getScore() / milliseconds.get(fast).getScore();
        table.row(title, threads, withError(slow), withError(fast), Table.threeDigits(ratio));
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
