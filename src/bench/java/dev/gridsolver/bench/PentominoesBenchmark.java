package dev.gridsolver.bench;

import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The twelve pentominoes, once each, against dancing links. */
public class PentominoesBenchmark extends Timed {

    /** The core exploits a board's symmetry and the baseline does not, so one board has none. */
    public enum Field {
        RECTANGLE(Puzzles.open(6, 10)),
        LOPSIDED(Puzzles.drawn(7, 9, (row, column) -> row > 0 || column > 2));

        private final List<String> rows;

        Field(List<String> rows) {
            this.rows = rows;
        }
    }

    @Param
    public Field input;

    private final List<Piece> pieces = Puzzles.pieces("pentominoes=1");

    @Setup
    public void compareAnswers(BenchmarkParams run) {
        requireEqual(run, this::baseline, count(1));
    }

    /** One call takes seconds, and the comparison of answers has warmed it up. */
    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 8, time = 1)
    public long baseline() {
        return DancingLinks.ofTiling(new Board(input.rows), pieces).count();
    }

    @Benchmark
    public long core(Threads on) {
        return count(on.threads);
    }

    private long count(int threads) {
        return TilingSolver.USUAL
                .count(Puzzles.puzzle(input.rows, pieces), Puzzles.onThreads(threads))
                .longValueExact();
    }
}
