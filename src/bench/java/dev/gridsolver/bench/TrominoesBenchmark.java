package dev.gridsolver.bench;

import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.MapFrontier;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** L-trominoes on a square with a few seeded holes, so no symmetry helps, against a map from frontier to count. */
public class TrominoesBenchmark extends Timed {

    /** The side. */
    @Param({"15", "17"})
    public int input;

    private List<String> rows;

    @Setup
    public void makeBoard() {
        rows = Puzzles.withHoles(new Random(1), input, input, 3 + input * input % 3);
        Ratios.requireEqual(baseline(), core());
    }

    @Benchmark
    public BigInteger baseline() {
        return MapFrontier.count(rows);
    }

    @Benchmark
    public BigInteger core() {
        return TilingSolver.count(new Board(rows), Puzzles.pieces("L3"), Puzzles.ample());
    }
}
