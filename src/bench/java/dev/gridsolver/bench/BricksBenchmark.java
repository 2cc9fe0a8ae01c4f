package dev.gridsolver.bench;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.ReferenceBricks;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.tiling.Puzzles;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Twenty 12x15 walls at the judge's 4 marbles, against every sequence of drops on a copied grid. */
public class BricksBenchmark extends Timed {

    private static final int MARBLES = 4;

    @Param
    public WallFamily input;

    private List<int[][]> grids;

    @Setup
    public void makeWalls(BenchmarkParams run) {
        grids = input.judgeSizeWalls(20);
        requireEqual(run, this::baseline, core());
    }

    @Benchmark
    public List<Integer> baseline() {
        return grids.stream()
                .map(grid -> ReferenceBricks.fewestLeft(grid, MARBLES))
                .toList();
    }

    @Benchmark
    public List<Integer> core() {
        return grids.stream()
                .map(grid -> BrickSolver.solve(Wall.of(grid), MARBLES, Puzzles.ample())
                        .remainingBricks())
                .toList();
    }
}
