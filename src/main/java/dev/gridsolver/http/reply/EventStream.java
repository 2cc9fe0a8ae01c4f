package dev.gridsolver.http.reply;

import dev.gridsolver.http.problem.Problems;
import dev.gridsolver.search.Progress;
import dev.gridsolver.search.Watcher;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StreamUtils;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Server-sent events of one solve: {@code progress}, then one {@code result} or {@code problem}. The stream begins with
 * the first progress, so that a refusal before it is a plain response. A failed write is the only sign that the caller
 * has left, and it cancels the solve.
 */
final class EventStream implements Watcher {

    private final HttpServletResponse response;
    private final JsonMapper json;
    private final Problems problems;

    private record ProgressEvent(
            long elapsedMs,
            @Nullable Integer remainingBricks,
            @Nullable Double fraction) {}

    EventStream(HttpServletResponse response, JsonMapper json, Problems problems) {
        this.response = response;
        this.json = json;
        this.problems = problems;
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
        send("progress", new ProgressEvent(progress.elapsedMs(), progress.best(), progress.fraction()));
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
        } catch (IOException | JacksonIOException gone) {
            throw new CancellationException("the caller closed the stream");
        }
    }
}
