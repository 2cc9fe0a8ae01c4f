package dev.gridsolver.http.reply;

import dev.gridsolver.search.Watcher;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/**
 * What a route answers, before its form is chosen. The route's {@code produces} lists the forms, the usual one first.
 *
 * @param work calls the service, once there is memory for the answer
 * @param picture draws the answer, on routes that offer SVG
 * @param bytes the memory that the answer holds while it is written; a picture takes as much again
 */
public record Reply<T>(Function<Watcher, T> work, @Nullable Picture<T> picture, long bytes) {

    public static final String JSON = MediaType.APPLICATION_JSON_VALUE;
    public static final String TEXT = MediaType.TEXT_PLAIN_VALUE;
    public static final String EVENTS = MediaType.TEXT_EVENT_STREAM_VALUE;
    public static final String SVG = "image/svg+xml";

    /** Draws an answer. */
    @FunctionalInterface
    public interface Picture<T> {
        void draw(T answer, Svg svg) throws IOException;
    }

    public static <T> Reply<T> of(Function<Watcher, T> work) {
        return new Reply<>(work, null, 0);
    }

    public Reply<T> drawnBy(Picture<T> drawing) {
        return new Reply<>(work, drawing, bytes);
    }

    public Reply<T> holding(long answerBytes) {
        return new Reply<>(work, picture, answerBytes);
    }
}
