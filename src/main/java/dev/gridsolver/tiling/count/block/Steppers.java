package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.ObjIntConsumer;

/** The {@link BlockStepper}s of one layer. They outlast its runs, which are too short to pay for new tables and rows. Thread-safe. */
final class Steppers {

    private final Deque<BlockStepper> idle = new ConcurrentLinkedDeque<>();

    /** Runs tasks as {@link Budget#inParallel} does, each with a stepper that no other has. */
    void inParallel(int count, int threads, int spareColumns, Budget budget, ObjIntConsumer<BlockStepper> task) {
        budget.inParallel(count, threads, worker -> index -> {
            BlockStepper stepper = idle.poll();
            if (stepper == null) {
                stepper = new BlockStepper(worker);
            }
            stepper.lendTo(worker, spareColumns);
            task.accept(stepper, index);
            idle.push(stepper);
        });
    }

    /** Gives the idle rows' memory back. */
    void empty(Budget budget) {
        for (BlockStepper stepper : idle) {
            stepper.lendTo(budget, 0);
            stepper.pool.empty();
        }
    }
}
