package dev.gridsolver.http.internal;

import jakarta.servlet.RequestDispatcher;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.coyote.AbstractProcessor;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.SocketEvent;

/**
 * Tomcat's usual protocol, which also ends the asynchronous requests that it has lost. On an HTTP/2 stream error, such as
 * a body that stops short of its length, Tomcat 11 forgets the stream and drops every later event of its request, the
 * time-out too. The request would keep its memory for good, and hold up a shutdown.
 */
public final class ReapingProtocol extends Http11NioProtocol {

    /** Tomcat looks for time-outs once a second, so a request that outlives its own by this long is taken for lost. */
    private static final long GRACE_MS = 2000;

    private final Map<Processor, Future<?>> reapers = new ConcurrentHashMap<>();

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
