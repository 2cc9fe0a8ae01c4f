package dev.gridsolver.capacity.internal;

import jakarta.servlet.ServletRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** The moment at which a request's body was all there, by {@link System#nanoTime}. Time limits run from it. */
public final class Arrival {

    private static final String ATTRIBUTE = Arrival.class.getName();

    private Arrival() {}

    public static void mark(ServletRequest request) {
        request.setAttribute(ATTRIBUTE, System.nanoTime());
    }

    /** Of the request that this thread serves. Without one, or without a body, it is now. */
    public static long moment() {
        RequestAttributes request = RequestContextHolder.getRequestAttributes();
        return request != null
                        && request.getAttribute(ATTRIBUTE, RequestAttributes.SCOPE_REQUEST) instanceof Long marked
                ? marked
                : System.nanoTime();
    }
}
