package dev.gridsolver.web.transport;

import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.admission.Arrival;
import dev.gridsolver.web.admission.BusyException;
import dev.gridsolver.web.admission.Loan;
import dev.gridsolver.web.admission.Traffic;
import dev.gridsolver.web.problem.Problem;
import dev.gridsolver.web.problem.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Lets a request pass only once its whole body is in memory, so that nothing after it waits for a slow sender. A body
 * that did not come with its headers is left to an {@link Upload}, which sends the request here again.
 */
@Component
@Order(BodyFilter.ORDER)
final class BodyFilter extends OncePerRequestFilter {

    /** After the filter that measures requests, so that refusals are measured too. */
    static final int ORDER = Ordered.HIGHEST_PRECEDENCE + 20;

    /** A body, its decoded text and what is parsed from it take up to this many times its length. */
    private static final int BYTES_PER_BODY_BYTE = 8;

    private static final String UPLOAD = Upload.class.getName();

    private final Limits limits;
    private final Traffic traffic;
    private final Problems problems;
    private final Uploads uploads;

    BodyFilter(Limits limits, Traffic traffic, Problems problems, Uploads uploads) {
        this.limits = limits;
        this.traffic = traffic;
        this.problems = problems;
        this.uploads = uploads;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getAttribute(UPLOAD) == null && !UploadValve.hasUnreadBody(request);
    }

    @Override
    protected boolean shouldNotFilterAsyncDispatch() {
        return false;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getAttribute(UPLOAD) instanceof Upload upload) {
            // In this order, since a refusal that came between the two would empty the body.
            byte[] body = upload.takeBody();
            Problem refusal = upload.refusal();
            if (refusal == null) {
                pass(body, () -> uploads.release(upload), request, response, chain);
            } else {
                upload.send(refusal);
            }
            return;
        }
        long declared = request.getContentLengthLong();
        Problem refusal = refusalOfHeaders(request);
        byte[] head =
                refusal == null && declared > 0 ? readWithoutWaiting(request.getInputStream(), declared) : new byte[0];
        if (refusal == null && head.length == declared) {
            pass(head, Loan.NONE, request, response, chain);
        } else {
            Upload upload = new Upload(request, response, limits, uploads, problems);
            request.setAttribute(UPLOAD, upload);
            upload.begin(head, refusal);
        }
    }

    /** Before the first read, Tomcat's {@code available} says only whether there is anything. */
    private static byte[] readWithoutWaiting(InputStream in, long declared) throws IOException {
        byte[] head = new byte[(int) Math.min(declared, Upload.CHUNK_BYTES)];
        int length = 0;
        while (length < head.length && in.available() > 0) {
            length += in.readNBytes(head, length, Math.min(in.available(), head.length - length));
        }
        return Arrays.copyOf(head, length);
    }

    private @Nullable Problem refusalOfHeaders(HttpServletRequest request) {
        String coding = String.join(", ", Collections.list(request.getHeaders(HttpHeaders.CONTENT_ENCODING)));
        if (!coding.isBlank() && !coding.equalsIgnoreCase("identity")) {
            return Problem.encodedBody(coding);
        }
        long declared = request.getContentLengthLong();
        return declared > limits.maxBodyBytes()
                ? Problem.bodyTooLarge(Long.toString(declared), limits.maxBodyBytes())
                : null;
    }

    /**
     * Exchanges the body's {@code arriving} charge for the larger one of reading it. A slot may take that over, but for the bytes
     * themselves, which outlive the solve if the response is read slowly.
     */
    private void pass(
            byte[] body, Loan arriving, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Arrival arrival = Arrival.mark(request);
        long bytes = (long) body.length * (BYTES_PER_BODY_BYTE - 1);
        Loan bodyItself;
        try (arriving) {
            Loan memory = traffic.borrow(bytes);
            arrival.owe(memory.equals(Loan.NONE) ? 0 : bytes, memory::close);
            bodyItself = traffic.borrow(body.length);
        } catch (BusyException busy) {
            arrival.close();
            problems.send(problems.describe(busy), response);
            return;
        }
        try (arrival;
                bodyItself) {
            chain.doFilter(new BufferedRequest(request, body), response);
        }
    }
}
