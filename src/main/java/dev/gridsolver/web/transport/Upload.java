package dev.gridsolver.web.transport;

import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.problem.Problem;
import dev.gridsolver.web.problem.Problems;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/**
 * One body on its way in, read without a thread as its bytes come. When it is whole, late or refused, the request is
 * dispatched again. A refused body is still read, and discarded: closing a connection with bytes unread resets it, and
 * the caller would lose the refusal.
 */
final class Upload implements ReadListener, AsyncListener, Uploads.Member {

    static final int CHUNK_BYTES = 8 << 10;

    private static final Logger LOG = LoggerFactory.getLogger(Upload.class);
    private static final byte[] EMPTY = {};

    private final HttpServletResponse response;
    private final ServletInputStream in;
    private final AsyncContext async;
    private final long start = System.nanoTime();
    private final long declared;
    private final boolean http1;
    private final Limits limits;
    private final Uploads uploads;
    private final Problems problems;
    private final AtomicBoolean ended = new AtomicBoolean();

    // Guarded by this, since another upload's thread may shed this one.
    private byte[] body = EMPTY;
    private int length;
    private @Nullable Problem refusal;

    Upload(HttpServletRequest request, HttpServletResponse response, Limits limits, Uploads uploads, Problems problems)
            throws IOException {
        this.response = response;
        this.in = request.getInputStream();
        this.async = request.startAsync();
        this.declared = request.getContentLengthLong();
        this.http1 = request.getProtocol().startsWith("HTTP/1");
        this.limits = limits;
        this.uploads = uploads;
        this.problems = problems;
    }

    /** {@code head} is what has been read of the body. */
    void begin(byte[] head, @Nullable Problem refusalOfHeaders) throws IOException {
        async.setTimeout(limits.bodyTimeoutMs());
        async.addListener(this);
        if (refusalOfHeaders == null) {
            UploadValve.invite(async.getRequest());
        } else {
            refuse(refusalOfHeaders);
            send(refusalOfHeaders);
        }
        in.setReadListener(this);
        uploads.admit(this);
        uploads.charge(this, append(head, head.length));
    }

    @Override
    public void onDataAvailable() throws IOException {
        byte[] chunk = new byte[CHUNK_BYTES];
        try {
            while (!ended.get() && in.isReady() && !in.isFinished()) {
                uploads.charge(this, append(chunk, Math.max(0, in.read(chunk))));
                Problem known = refusal();
                // Tomcat's timer cannot interrupt this loop, which a refused body that never ends would keep going.
                if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) > limits.bodyTimeoutMs()) {
                    endAsLate();
                } else if (known != null) {
                    send(known);
                }
            }
        } catch (IOException malformed) {
            UploadValve.resumeResponse(async.getRequest());
            send(Problem.ofStatus(HttpStatus.BAD_REQUEST.value(), "the body is cut off, or its chunks are malformed"));
            throw malformed;
        }
    }

    /** Gives the memory that the body now takes. It follows what has come, whatever length was declared. */
    private synchronized int append(byte[] chunk, int bytes) {
        int max = limits.maxBodyBytes();
        if (bytes > max - length) {
            refuse(Problem.bodyTooLarge("more than " + max, max));
        }
        if (refusal == null) {
            if (length + bytes > body.length) {
                body = Arrays.copyOf(body, (int) Math.min(declared < 0 ? max : declared, 2L * (length + bytes)));
            }
            System.arraycopy(chunk, 0, body, length, bytes);
            length += bytes;
        }
        return body.length;
    }

    @Override
    public void onAllDataRead() {
        uploads.keep(this);
        dispatch();
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        endAsLate();
    }

    @Override
    public void shed(boolean connectionToo) {
        refuse(Problem.busy("too many bodies are arriving at once, and this was the slowest"));
        if (connectionToo) {
            dispatch();
        }
    }

    @Override
    public void onError(Throwable callerLeft) {
        if (!ended.getAndSet(true)) {
            async.complete();
        }
    }

    @Override
    public void onError(AsyncEvent event) {
        onError(event.getThrowable());
    }

    @Override
    public void onComplete(AsyncEvent event) {
        ended.set(true);
        uploads.release(this);
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}

    synchronized @Nullable Problem refusal() {
        return refusal;
    }

    synchronized byte[] takeBody() {
        byte[] whole = length == body.length ? body : Arrays.copyOf(body, length);
        body = EMPTY;
        return whole;
    }

    /** Only on a thread that the server has given this request. */
    void send(Problem problem) {
        // On a connection that stays open, Tomcat would wait with a thread for the rest of the body.
        if (http1) {
            response.setHeader(HttpHeaders.CONNECTION, "close");
        }
        problems.send(problem, response);
    }

    private synchronized void refuse(Problem problem) {
        refusal = refusal == null ? problem : refusal;
        body = EMPTY;
        length = 0;
    }

    private void endAsLate() {
        refuse(Problem.bodyTooSlow(limits.bodyTimeoutMs()));
        dispatch();
    }

    private void dispatch() {
        try {
            if (!ended.getAndSet(true)) {
                async.dispatch();
            }
        } catch (IllegalStateException alreadyOver) {
            LOG.debug("The caller left as its upload was shed");
        }
    }
}
