package dev.gridsolver.web.transport;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.coyote.CloseNowException;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Cuts the connection of a caller who reads too slowly, since a response holds its memory and its thread until it is
 * written. Only time spent in writes counts, so a long solve or a long stream of events is not affected.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class SlowReaderFilter extends OncePerRequestFilter {

    /** The system takes this much for a socket without waiting. */
    private static final int SOCKET_BUFFER_BYTES = 16 << 10;

    private final long patienceNanos;

    /** Leaves half the request threads for small responses, liveness among them, however many readers stall. */
    private final Semaphore writers;

    private interface Write {
        void run() throws IOException;
    }

    SlowReaderFilter(ResponseSettings settings, @Value("${server.tomcat.threads.max:200}") int threads) {
        patienceNanos = TimeUnit.MILLISECONDS.toNanos(settings.timeoutMs());
        writers = new Semaphore((threads + 1) / 2);
    }

    @Override
    protected boolean shouldNotFilterAsyncDispatch() {
        return false;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        TimedResponse timed = new TimedResponse(response);
        chain.doFilter(request, timed);
        // A normal return would end the body properly, and a part of it would pass for the whole.
        timed.requireUncut();
    }

    private final class TimedResponse extends HttpServletResponseWrapper {
        private long waitedNanos;
        private long bytes;
        private boolean cut;

        TimedResponse(HttpServletResponse response) {
            super(response);
        }

        @Override
        public ServletOutputStream getOutputStream() throws IOException {
            return new TimedStream(super.getOutputStream(), this);
        }

        @Override
        public void flushBuffer() throws IOException {
            time(0, super::flushBuffer);
        }

        void time(int length, Write write) throws IOException {
            bytes += length;
            int permits = bytes > SOCKET_BUFFER_BYTES ? 1 : 0;
            cut = cut || waitedNanos > patienceNanos || !writers.tryAcquire(permits);
            requireUncut();
            long start = System.nanoTime();
            try {
                write.run();
            } finally {
                waitedNanos += System.nanoTime() - start;
                writers.release(permits);
            }
        }

        void requireUncut() throws CloseNowException {
            if (cut) {
                throw new CloseNowException("the response waited too long for its reader");
            }
        }
    }

    private static final class TimedStream extends ServletOutputStream {
        private final ServletOutputStream out;
        private final TimedResponse response;

        TimedStream(ServletOutputStream out, TimedResponse response) {
            this.out = out;
            this.response = response;
        }

        @Override
        public void write(int value) throws IOException {
            response.time(1, () -> out.write(value));
        }

        /** In short parts, since the time is checked between them. */
        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int done = 0; done < length; done += SOCKET_BUFFER_BYTES) {
                int from = offset + done;
                int part = Math.min(SOCKET_BUFFER_BYTES, length - done);
                response.time(part, () -> out.write(bytes, from, part));
            }
        }

        @Override
        public void flush() throws IOException {
            response.time(0, out::flush);
        }

        @Override
        public void close() throws IOException {
            response.time(0, out::close);
        }

        @Override
        public boolean isReady() {
            return out.isReady();
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            out.setWriteListener(listener);
        }
    }
}
