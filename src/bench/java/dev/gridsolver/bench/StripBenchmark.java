package dev.gridsolver.bench;

import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import java.math.BigInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** L-trominoes on a strip six cells wide: ten times the length means ten times the cells and ten times the digits. */
public class StripBenchmark extends Timed {

    /** The length. */
    @Param({"1000", "10000"})
    public int input;

    @Benchmark
    public BigInteger core() {
        return TilingSolver.USUAL.count(Puzzles.puzzle(Puzzles.open(6, input), Puzzles.pieces("L3")), Puzzles.ample());
    }
}
