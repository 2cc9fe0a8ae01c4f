package dev.gridsolver.web.reply;

import dev.gridsolver.budget.Progress;
import dev.gridsolver.web.admission.Requester;
import dev.gridsolver.web.problem.Problems;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StreamUtils;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Server-sent events of one solve: {@code progress}, then one {@code result} or {@code problem}. The stream begins with the first
 * progress, so that a refusal before it is a plain response.
 */
final class EventStream {
    private final HttpServletResponse response;
    private final ObjectWriter json;
    private final @Nullable String measure;

    EventStream(HttpServletResponse response, JsonMapper json, @Nullable String measure) {
        this.response = response;
        // An event's data ends with its line.
        this.json = json.writer().without(SerializationFeature.INDENT_OUTPUT);
        this.measure = measure;
    }

    void follow(Supplier<?> work, Problems problems) {
        Object result;
        try {
            result = work.get();
        } catch (RuntimeException failure) {
            if (Requester.hasLeft(failure) || !response.isCommitted()) {
                throw failure;
            }
            send("problem", problems.describe(failure));
            return;
        }
        send("result", result);
    }

    void report(Progress progress) {
        Map<String, Number> event = new LinkedHashMap<>();
        event.put("elapsedMs", progress.elapsedMs());
        if (measure != null && progress.best() != null) {
            event.put(measure, progress.best());
        } else {
            event.put("fraction", progress.fraction());
        }
        send("progress", event);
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
