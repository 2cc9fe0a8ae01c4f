package dev.gridsolver.http.reply;

import dev.gridsolver.http.internal.BestSoFar;
import dev.gridsolver.http.problem.Problems;
import dev.gridsolver.search.Progress;
import dev.gridsolver.search.Watcher;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StreamUtils;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Server-sent events of one solve: {@code progress}, then one {@code result} or {@code problem}. The stream begins with
 * the first progress, so that a refusal before it is a plain response. A failed write is the only sign that the caller
 * has left, and it cancels the solve.
 */
final class EventStream implements Watcher {

    private final HttpServletResponse response;
    private final ObjectWriter json;
    private final Problems problems;
    private final @Nullable BestSoFar best;
    private final long askedAt;

    EventStream(
            HttpServletResponse response, JsonMapper json, Problems problems, @Nullable BestSoFar best, long askedAt) {
        this.response = response;
        // An event's data ends with its line.
        this.json = json.writer().without(SerializationFeature.INDENT_OUTPUT);
        this.problems = problems;
        this.best = best;
        this.askedAt = askedAt;
    }

    <T> void follow(Function<Watcher, T> work) {
        T result;
        try {
            result = work.apply(this);
        } catch (RuntimeException failure) {
            if (Problems.callerLeft(failure) || !response.isCommitted()) {
                throw failure;
            }
            send("problem", problems.describe(failure));
            return;
        }
        send("result", result);
    }

    @Override
    public void report(Progress progress) {
        if (best != null && progress.best() != null) {
            report(progress, best.value(), progress.best());
        } else {
            sendProgress(progress, "fraction", Objects.requireNonNullElse(progress.fraction(), 0.0));
        }
    }

    @Override
    public void report(Progress progress, String measure, long value) {
        sendProgress(progress, measure, value);
    }

    private void sendProgress(Progress progress, String measure, Number value) {
        Map<String, Number> event = new LinkedHashMap<>();
        event.put("elapsedMs", progress.elapsedMs());
        event.put(measure, value);
        send("progress", event);
    }

    @Override
    public long askedAt() {
        return askedAt;
    }

    private void send(String event, Object data) {
        if (!response.isCommitted()) {
            response.setContentType(Reply.EVENTS);
            response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
            response.setHeader("X-Accel-Buffering", "no");
        }
        try {
            ServletOutputStream out = response.getOutputStream();
            out.print("event: " + event + "\ndata: ");
            json.writeValue(StreamUtils.nonClosing(out), data);
            out.print("\n\n");
            out.flush();
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
    }
}
