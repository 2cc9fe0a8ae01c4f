package dev.gridsolver.web.transport;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.catalina.connector.Response;
import org.apache.coyote.AbstractProcessor;
import org.apache.coyote.ActionCode;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.SocketEvent;

/**
 * Tomcat's usual protocol, which also notices two kinds of caller that have gone. The servlet API shows neither.
 *
 * <p>One hangs up on HTTP/1.1 while it waits for its answer. A read that does not block then meets the end of the stream.
 *
 * <p>The other breaks an HTTP/2 stream, say by a body that stops short of its length. Tomcat 11 then forgets the stream and drops every
 * later event of its request, the time-out too. The request would keep its memory for good, and hold up a shutdown, so it is reaped.
 */
public final class HangUpProtocol extends Http11NioProtocol {
    /** The note of a request that holds its {@link #requireCaller} check. Tomcat keeps those up to 16 for itself. */
    private static final int CALLER_CHECK = 20;

    /** Tomcat looks for time-outs once a second, so a request that outlives its own by this long is taken for lost. */
    private static final long GRACE_MS = 2000;

    private final Map<Processor, Future<?>> reapers = new ConcurrentHashMap<>();

    /** Throws an {@link UncheckedIOException} if the caller has closed its HTTP/1.1 connection. For the request's thread. */
    public static void requireCaller(ServletRequest request) {
        Response response = UploadValve.tomcatResponse(request);
        if (response != null
                && response.getRequest().getCoyoteRequest().getNote(CALLER_CHECK) instanceof Runnable check) {
            check.run();
        }
    }

    @Override
    protected Processor createProcessor() {
        return new CheckedProcessor();
    }

    private final class CheckedProcessor extends Http11Processor {
        CheckedProcessor() {
            super(HangUpProtocol.this, HangUpProtocol.this.getAdapter());
            getRequest().setNote(CALLER_CHECK, (Runnable) this::peek);
        }

        /** A read of no bytes leaves whatever has come, such as the next request, in Tomcat's buffer. */
        private void peek() {
            try {
                getSocketWrapper().read(false, new byte[0], 0, 0);
            } catch (IOException gone) {
                action(ActionCode.CLOSE_NOW, gone);
                throw new UncheckedIOException(gone);
            }
        }
    }

    @Override
    public void addWaitingProcessor(Processor processor) {
        super.addWaitingProcessor(processor);
        if (processor instanceof AbstractProcessor stream
                && stream.getRequest().protocol().equals("HTTP/2.0")) {
            long patienceMs = stream.getAsyncTimeout() + GRACE_MS;
            reapers.computeIfAbsent(
                    stream,
                    same -> getUtilityExecutor()
                            .schedule(
                                    () -> getExecutor().execute(() -> reap(stream)),
                                    patienceMs,
                                    TimeUnit.MILLISECONDS));
        }
    }

    @Override
    public void removeWaitingProcessor(Processor processor) {
        super.removeWaitingProcessor(processor);
        Future<?> reaper = reapers.remove(processor);
        if (reaper != null) {
            reaper.cancel(false);
        }
    }

    /** A request whose body has arrived is no longer asynchronous, and may be solving. */
    private void reap(AbstractProcessor stream) {
        if (!stream.isAsync()) {
            return;
        }
        removeWaitingProcessor(stream);
        try {
            stream.getRequest().setAttribute(RequestDispatcher.ERROR_EXCEPTION, new IOException("the stream is gone"));
            stream.dispatch(SocketEvent.ERROR);
        } catch (IOException gone) {
            getLog().debug("A lost stream could not be ended", gone);
        } finally {
            stream.recycle();
        }
    }
}
