package dev.gridsolver.bench;

import dev.gridsolver.tiling.MapFrontier;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** L-trominoes on a square with a few seeded holes, so no symmetry helps, against a map from frontier to count. */
public class TrominoesBenchmark extends Timed {

    /** The side. */
    @Param({"15", "17"})
    public int input;

    private List<String> rows;

    @Setup
    public void makeBoard(BenchmarkParams run) {
        rows = Puzzles.withHoles(new Random(1), input, input, 3 + input * input % 3);
        requireEqual(run, this::baseline, count(1));
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 30, time = 3)
    public BigInteger baseline() {
        return MapFrontier.count(rows);
    }

    @Benchmark
    public BigInteger core(Threads on) {
        return count(on.threads);
    }

    private BigInteger count(int threads) {
        return TilingSolver.USUAL.count(Puzzles.puzzle(rows, Puzzles.pieces("L3")), Puzzles.onThreads(threads));
    }
}
