package dev.gridsolver.web.reply;

import dev.gridsolver.web.admission.Requester;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/**
 * What a route answers, before its form is chosen. The route's {@code produces} lists the forms, the usual one first.
 *
 * @param work calls the service, once there is memory for the answer
 * @param measure the name under which progress events give the best value so far, on routes that optimise
 * @param picture draws the answer, on routes that offer SVG
 * @param cellsDrawn the cells in that picture, which the time for drawing follows
 * @param bytes the memory that the answer holds while it is written; a picture takes as much again
 */
public record Reply<T>(
        Function<Requester, T> work,
        @Nullable String measure,
        @Nullable Picture<T> picture,
        long cellsDrawn,
        long bytes) {
    public static final String JSON = MediaType.APPLICATION_JSON_VALUE;
    public static final String TEXT = MediaType.TEXT_PLAIN_VALUE;
    public static final String EVENTS = MediaType.TEXT_EVENT_STREAM_VALUE;
    public static final String SVG = "image/svg+xml";

    /** Draws an answer. */
    @FunctionalInterface
    public interface Picture<T> {
        void draw(T answer, Svg svg) throws IOException;
    }

    public static <T> Reply<T> of(Function<Requester, T> work) {
        return new Reply<>(work, null, null, 0, 0);
    }

    public Reply<T> measuredBy(String name) {
        return new Reply<>(work, name, picture, cellsDrawn, bytes);
    }

    public Reply<T> drawnBy(Picture<T> drawing, long cells) {
        return new Reply<>(work, measure, drawing, cells, bytes);
    }

    public Reply<T> holding(long answerBytes) {
        return new Reply<>(work, measure, picture, cellsDrawn, answerBytes);
    }
}
