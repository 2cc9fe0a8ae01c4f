package dev.gridsolver.web.admission;

import dev.gridsolver.budget.Cores;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** The places for long solves, with a short first-come queue before them. A free slot's core can be lent to a solve that has one
 * already. The slot is still free: whoever takes it starts at once, and the borrower makes way. Thread-safe. */
final class Slots {

    private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(200);

    private final int count;
    private final int queueLength;
    private final Deque<Thread> queue = new ArrayDeque<>();
    private int taken;
    private int lent;
    private boolean stopping;

    Slots(int count, int queueLength) {
        this.count = count;
        this.queueLength = queueLength;
    }

    /** Runs {@code whileWaiting} a few times a second, which may end the wait by throwing. */
    synchronized Loan take(long patienceMs, Runnable whileWaiting) {
        if (queue.size() >= queueLength + count - taken) {
            throw new BusyException("every solver is taken and the queue is full");
        }
        queue.add(Thread.currentThread());
        try {
            awaitTurn(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(patienceMs), whileWaiting);
            taken++;
            return this::giveBack;
        } catch (InterruptedException e) {
            throw BusyException.interrupted();
        } finally {
            queue.remove(Thread.currentThread());
            notifyAll();
        }
    }

    private void awaitTurn(long deadline, Runnable whileWaiting) throws InterruptedException {
        while (!stopping && (taken == count || !Thread.currentThread().equals(queue.peek()))) {
            long remaining = deadline - System.nanoTime();
            if (remaining <= 0) {
                throw new BusyException("no solver came free within half of the time limit");
            }
            TimeUnit.NANOSECONDS.timedWait(this, Math.min(remaining, NANOS_BETWEEN_LOOKS));
            whileWaiting.run();
        }
        if (stopping) {
            throw BusyException.stopping();
        }
    }

    private synchronized void giveBack() {
        taken--;
        notifyAll();
    }

    /** The free slots as one solve sees them, which may have so many threads in all. */
    Cores lender(int threads) {
        return new Cores() {
            private int borrowed;

            @Override
            public boolean tryBorrow() {
                synchronized (Slots.this) {
                    boolean free = borrowed + 1 < threads && taken + queue.size() + lent < count;
                    note(free ? 1 : 0);
                    return free;
                }
            }

            @Override
            public void giveBack() {
                note(-1);
            }

            @Override
            public boolean areWanted() {
                synchronized (Slots.this) {
                    return taken + lent > count;
                }
            }

            private void note(int cores) {
                synchronized (Slots.this) {
                    borrowed += cores;
                    lent += cores;
                }
            }
        };
    }

    synchronized int lent() {
        return lent;
    }

    /** Refuses those who wait and all who come later. Solves that hold a slot go on. */
    synchronized void stop() {
        stopping = true;
        notifyAll();
    }

    synchronized int taken() {
        return taken;
    }

    synchronized int waiting() {
        return queue.size();
    }
}
