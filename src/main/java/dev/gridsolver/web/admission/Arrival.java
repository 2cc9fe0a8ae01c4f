package dev.gridsolver.web.admission;

import jakarta.servlet.ServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** A request's body from the moment that it is all there, and the memory that was borrowed for it. For the request's thread. */
public final class Arrival implements AutoCloseable {

    private static final String ATTRIBUTE = Arrival.class.getName();

    private final long moment = System.nanoTime();
    private long borrowedBytes;
    private Runnable repayment = () -> {};

    private Arrival() {}

    public static Arrival mark(ServletRequest request) {
        Arrival arrival = new Arrival();
        request.setAttribute(ATTRIBUTE, arrival);
        return arrival;
    }

    /** Of the request that this thread serves, by {@link System#nanoTime}; time limits run from it. Without a body, it is now. */
    public static long moment() {
        Arrival arrival = ofThisThread();
        return arrival == null ? System.nanoTime() : arrival.moment;
    }

    /** Repays the loan for the body of this thread's request, if it is at most so large, and gives the bytes that the caller now owes. */
    public static long takeOverLoan(long mostBytes) {
        Arrival arrival = ofThisThread();
        if (arrival == null || arrival.borrowedBytes > mostBytes) {
            return 0;
        }
        long bytes = arrival.borrowedBytes;
        arrival.close();
        return bytes;
    }

    public void owe(long bytes, Runnable repay) {
        borrowedBytes = bytes;
        repayment = repay;
    }

    @Override
    public void close() {
        repayment.run();
        owe(0, () -> {});
    }

    private static @Nullable Arrival ofThisThread() {
        RequestAttributes request = RequestContextHolder.getRequestAttributes();
        return request == null ? null : (Arrival) request.getAttribute(ATTRIBUTE, RequestAttributes.SCOPE_REQUEST);
    }
}
