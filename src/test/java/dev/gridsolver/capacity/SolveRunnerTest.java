package dev.gridsolver.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.search.Watcher;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.MapFrontier;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class SolveRunnerTest {

    private static final int AMPLE_MS = 60_000;

    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final SolveRunner runner = new SolveRunner(
            new Binder(new MapConfigurationPropertySource(Map.of("limits.solver-slots", 1, "limits.queue-length", 1)))
                    .bindOrCreate("limits", Limits.class),
            metrics);
    private final ExecutorService callers = Executors.newCachedThreadPool();
    private final CompletableFuture<String> finish = new CompletableFuture<>();

    @AfterEach
    void endTheSolves() {
        finish.complete("done");
        callers.shutdown();
    }

    @Test
    void longSolvesTakeASlotThenQueueThenAreRefused() throws Exception {
        Future<String> running = longSolve(AMPLE_MS);
        await().until(() -> gauge("slots.used") == 1);
        Future<String> queued = longSolve(AMPLE_MS);
        await().until(() -> gauge("queue.length") == 1);

        assertThatThrownBy(longSolve(AMPLE_MS)::get)
                .cause()
                .isInstanceOf(BusyException.class)
                .hasMessageContaining("queue is full");

        finish.complete("done");
        assertThat(List.of(running.get(), queued.get())).containsOnly("done");
        assertThat(gauge("slots.used") + gauge("queue.length")).isZero();
        assertThat(metrics.get("gridsolver.solves")
                        .tag("outcome", "solved")
                        .timer()
                        .count())
                .isEqualTo(2);
        assertThat(metrics.get("gridsolver.solves")
                        .tag("outcome", "busy")
                        .timer()
                        .count())
                .isOne();
    }

    @Test
    void aLongWaitIsBusyRatherThanTooHard() {
        longSolve(AMPLE_MS);
        await().until(() -> gauge("slots.used") == 1);

        assertThatThrownBy(longSolve(100)::get)
                .cause()
                .isInstanceOf(BusyException.class)
                .hasMessageContaining("half of the time limit");
    }

    @Test
    void judgeSizePuzzlesNeedNoSlot() {
        longSolve(AMPLE_MS);
        await().until(() -> gauge("slots.used") == 1);
        longSolve(AMPLE_MS);
        await().until(() -> gauge("queue.length") == 1);

        Random random = new Random(1);
        for (int trial = 0; trial < 600; trial++) {
            int[][] grid = WallFamily.values()[trial % 3].wall(random, 12, 15);
            if (trial % 2 == 0) {
                // Weak bombs with gaps between them: every column has a move, and no move clears much.
                Arrays.stream(grid)
                        .forEach(row -> Arrays.setAll(row, column -> random.nextInt(5) < 2 ? 2 : random.nextInt(2)));
            }
            Board board = new Board(Puzzles.withHoles(random, 7, 8, 8));

            assertThat(runner.run("bricks", null, Watcher.NONE, budget -> BrickSolver.solve(Wall.of(grid), 4, budget))
                            .optimal())
                    .isTrue();
            BigInteger count = runner.run(
                    "tilings", null, Watcher.NONE, budget -> TilingSolver.count(board, Catalogue.L_TROMINO, budget));
            assertThat(count).isEqualTo(MapFrontier.count(board.rows()));
        }
    }

    @Test
    void stoppingRefusesTheQueueAndLetsRunningSolvesFinish() throws Exception {
        Future<String> running = longSolve(AMPLE_MS);
        await().until(() -> gauge("slots.used") == 1);
        Future<String> queued = longSolve(AMPLE_MS);
        await().until(() -> gauge("queue.length") == 1);

        runner.stop();

        assertThatThrownBy(queued::get).cause().hasMessage("the service is stopping");
        finish.complete("done");
        assertThat(running.get()).isEqualTo("done");
    }

    private Future<String> longSolve(int timeLimitMs) {
        return callers.submit(() -> runner.run("test", timeLimitMs, Watcher.NONE, budget -> {
            budget.spend(Integer.MAX_VALUE);
            return finish.join();
        }));
    }

    private double gauge(String name) {
        return metrics.get("gridsolver." + name).gauge().value();
    }
}
