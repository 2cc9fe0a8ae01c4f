package dev.gridsolver.web.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.Cores;
import dev.gridsolver.budget.Progress;
import dev.gridsolver.budget.Watcher;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.support.Budgets;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.MapFrontier;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

class SolveRunnerTest {

    private static final int AMPLE_MS = 60_000;

    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final SolveRunner runner = new SolveRunner(
            new Binder(new MapConfigurationPropertySource(Map.of("limits.solver-slots", 1, "limits.queue-length", 1)))
                    .bindOrCreate("limits", Limits.class),
            new SolverSettings(0),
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

    @ParameterizedTest
    @CsvSource({"1000,true", "1000000000000,false"})
    void aSlotPaysForItsRequestsBodyUnlessThatWouldTakeMostOfIt(long bodyBytes, boolean paid) {
        long slotBytes = run(Job.Size.UNKNOWN, Budgets::freeBytes);
        MockHttpServletRequest request = new MockHttpServletRequest();
        AtomicInteger repayments = new AtomicInteger();
        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(request));
        try (Arrival arrival = Arrival.mark(request)) {
            arrival.owe(bodyBytes, repayments::incrementAndGet);

            long free = run(Job.Size.UNKNOWN, Budgets::freeBytes);

            assertThat(free).isEqualTo(paid ? slotBytes - bodyBytes : slotBytes);
            assertThat(repayments).hasValue(paid ? 1 : 0);
        } finally {
            RequestContextHolder.resetRequestAttributes();
        }
        assertThat(repayments).hasValue(1);
    }

    @Test
    void aFreeSlotsCoreIsLentUpToTheCapAndWantedBackWhenTheSlotIsTaken() {
        Slots slots = new Slots(3, 0);
        slots.take(0, () -> {});
        Cores capped = slots.lender(2);
        Cores other = slots.lender(64);

        assertThat(List.of(capped.tryBorrow(), capped.tryBorrow(), other.tryBorrow(), other.tryBorrow()))
                .containsExactly(true, false, true, false);
        assertThat(capped.areWanted()).isFalse();
        slots.take(0, () -> {});
        assertThat(capped.areWanted()).isTrue();
        capped.giveBack();
        assertThat(other.areWanted()).isFalse();
        assertThat(capped.tryBorrow()).isFalse();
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
        fill();
        Random random = new Random(1);
        for (int trial = 0; trial < 600; trial++) {
            int[][] grid = WallFamily.values()[trial % 3].wall(random, 12, 15);
            if (trial % 2 == 0) {
                // Weak bombs with gaps between them: every column has a move, and no move clears much.
                Arrays.stream(grid)
                        .forEach(row -> Arrays.setAll(row, column -> random.nextInt(5) < 2 ? 2 : random.nextInt(2)));
            }
            Board board = new Board(Puzzles.withHoles(random, 7, 8, 8));

            assertThat(run(Job.Size.JUDGE, budget -> BrickSolver.solve(Wall.of(grid), 4, budget))
                            .optimal())
                    .isTrue();
            BigInteger count = run(
                    Job.Size.JUDGE, budget -> TilingSolver.USUAL.count(new Puzzle(board, Catalogue.L_TROMINO), budget));
            assertThat(count).isEqualTo(MapFrontier.count(board.rows()));
        }
    }

    @Test
    void workThatIsChargedTooLittleLeavesItsAllowanceByTheClock() {
        fill();
        assertThatThrownBy(() -> run(Job.Size.UNKNOWN, SolveRunnerTest::burnUncharged))
                .isInstanceOf(BusyException.class);
    }

    @Test
    void aJudgeSizeSolveIsNotQueuedForRunningSlowly() {
        fill();
        assertThat(run(Job.Size.JUDGE, SolveRunnerTest::burnUncharged)).isEqualTo("done");
    }

    @Test
    void aDescheduledSolveIsNotQueued() {
        fill();
        String answer = run(Job.Size.UNKNOWN, budget -> {
            for (int pause = 0; pause < 5; pause++) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
                budget.spend(5000);
            }
            return "done";
        });
        assertThat(answer).isEqualTo("done");
    }

    @Test
    void aLargeInputIsNotTouchedWithoutASlot() {
        assertThat((double) run(Job.Size.LARGE, budget -> gauge("slots.used"))).isOne();
        fill();
        assertThatThrownBy(() -> run(Job.Size.LARGE, budget -> "touched")).isInstanceOf(BusyException.class);
    }

    @Test
    void inputThatIsRefusedIsNeitherReportedNorCounted() {
        List<Progress> heard = new ArrayList<>();
        Function<Budget, String> read = budget -> {
            budget.spend(Integer.MAX_VALUE);
            throw InvalidInputException.at("", "no such piece");
        };

        assertThatThrownBy(() -> runner.run(
                        new Job("test", Job.Size.LARGE, null),
                        requester(heard::add, 0),
                        read,
                        (puzzle, budget) -> puzzle))
                .hasMessage("no such piece");

        assertThat(heard).isEmpty();
        assertThat(metrics.find("gridsolver.solves").timers())
                .extracting(Timer::count)
                .doesNotContain(1L);
        assertThat(gauge("slots.used")).isZero();
    }

    @Test
    void onlyTheWatcherCancels() {
        assertThatThrownBy(() -> run(Job.Size.UNKNOWN, budget -> {
                    throw new CancellationException("a worker's fault");
                }))
                .isInstanceOf(CancellationException.class);
        Watcher leaving = progress -> {
            throw new UncheckedIOException("gone", new IOException());
        };
        assertThatThrownBy(() -> runner.run(new Job("test", Job.Size.LARGE, null), requester(leaving, 0), budget -> {
                    budget.spend(Integer.MAX_VALUE);
                    return "done";
                }))
                .hasMessage("gone");

        for (String outcome : List.of("error", "cancelled")) {
            assertThat(metrics.get("gridsolver.solves")
                            .tag("outcome", outcome)
                            .timer()
                            .count())
                    .isOne();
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

    @ParameterizedTest
    @CsvSource({"20,40", "1000,30"})
    void aSolveLeavesItsReplyTimeButKeepsHalfOfTheLimit(long secondsToReply, long secondsToSolve) {
        Requester drawing = requester(Watcher.NONE, TimeUnit.SECONDS.toNanos(secondsToReply));

        assertThat(runner.run(new Job("test", Job.Size.UNKNOWN, AMPLE_MS), drawing, Budget::remainingNanos))
                .isBetween(TimeUnit.SECONDS.toNanos(secondsToSolve - 9), TimeUnit.SECONDS.toNanos(secondsToSolve));
    }

    private static Requester requester(Watcher watcher, long timeToReply) {
        record Present(long askedAt, long timeToReply, Watcher watcher) implements Requester {
            @Override
            public void requirePresent() {}

            @Override
            public void report(Progress progress) {
                watcher.report(progress);
            }
        }
        return new Present(System.nanoTime(), timeToReply, watcher);
    }

    /** Takes the slot and the place in the queue. */
    private void fill() {
        longSolve(AMPLE_MS);
        await().until(() -> gauge("slots.used") == 1);
        longSolve(AMPLE_MS);
        await().until(() -> gauge("queue.length") == 1);
    }

    private <T> T run(Job.Size size, Function<Budget, T> solve) {
        return runner.run(new Job("test", size, AMPLE_MS), requester(Watcher.NONE, 0), solve);
    }

    /** Uses ten times a first allowance's CPU time, and claims no work. */
    private static String burnUncharged(Budget budget) {
        long end = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() + TimeUnit.MILLISECONDS.toNanos(100);
        while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < end) {
            budget.spend(0);
        }
        return "done";
    }

    private Future<String> longSolve(int timeLimitMs) {
        return callers.submit(
                () -> runner.run(new Job("test", Job.Size.UNKNOWN, timeLimitMs), requester(Watcher.NONE, 0), budget -> {
                    budget.spend(Integer.MAX_VALUE);
                    return finish.join();
                }));
    }

    private double gauge(String name) {
        return metrics.get("gridsolver." + name).gauge().value();
    }
}
