package dev.gridsolver.budget;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a solve notes how far it has come. Thread-safe, but only the solve's own thread may begin a stage. */
public final class ProgressMeter {
    /**
     * A search that thinks itself done may still hand over to another, so only its caller can report a fraction of 1.
     */
    private static final double ALMOST_DONE = 0.999;

    private @Nullable Long best;
    private double fraction;
    private volatile double stageStart;
    private volatile double stageSpan = 1;

    ProgressMeter() {}

    /** Runs a part of the solve whose own progress from 0 to 1 counts as {@code from} to {@code to} of the whole. */
    public <T> T stage(double from, double to, Supplier<T> part) {
        double outerStart = stageStart;
        double outerSpan = stageSpan;
        stageStart = outerStart + from * outerSpan;
        stageSpan = outerSpan * (to - from);
        try {
            return part.get();
        } finally {
            stageStart = outerStart;
            stageSpan = outerSpan;
        }
    }

    public synchronized void noteFraction(double done) {
        fraction = Math.max(fraction, Math.min(ALMOST_DONE, stageStart + done * stageSpan));
    }

    public synchronized void noteBest(long value) {
        best = value;
    }

    public synchronized Progress read(long elapsedMs) {
        return new Progress(elapsedMs, best, fraction);
    }
}
