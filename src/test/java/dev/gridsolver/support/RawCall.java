package dev.gridsolver.support;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A bare connection to a service, for what an HTTP client will not do: malformed, slow or abandoned calls. */
public final class RawCall implements AutoCloseable {

    private final Socket socket;
    private final BufferedReader in;

    /** Frames of HTTP/2, from RFC 9113. */
    public enum Frame {
        DATA(0, 0),
        LAST_DATA(0, 1),
        HEADERS(1, 4),
        RST_STREAM(3, 0),
        SETTINGS(4, 0),
        WINDOW_UPDATE(8, 0);

        private final int type;
        private final int flags;

        Frame(int type, int flags) {
            this.type = type;
            this.flags = flags;
        }
    }

    public RawCall(Caller service) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), service.port());
        socket.setSoTimeout(30_000);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    }

    /** Sends the head of a JSON POST to a route under /api/v1. */
    public void begin(String route, long length, String... headers) throws IOException {
        send("POST /api/v1/" + route + " HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: "
                + length + "\r\n"
                + Arrays.stream(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n");
    }

    /** Sends the head of a JSON POST as the first stream of HTTP/2, with no field compressed. */
    public void beginHttp2(String route, long length) throws IOException {
        send("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
        sendFrame(Frame.SETTINGS, "");
        sendFrame(
                Frame.HEADERS,
                Stream.of(
                                ":method POST",
                                ":scheme http",
                                ":authority x",
                                ":path /api/v1/" + route,
                                "content-type application/json",
                                "content-length " + length)
                        .map(field -> field.split(" "))
                        .map(field -> "\0" + (char) field[0].length() + field[0] + (char) field[1].length() + field[1])
                        .collect(Collectors.joining()));
    }

    /** {@code payload} is ASCII. */
    public void sendFrame(Frame frame, String payload) throws IOException {
        socket.getOutputStream()
                .write(ByteBuffer.allocate(9)
                        .putInt(payload.length() << 8 | frame.type)
                        .put((byte) frame.flags)
                        .putInt(frame == Frame.SETTINGS ? 0 : 1)
                        .array());
        send(payload);
    }

    public void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }

    public boolean hasAnswer() throws IOException {
        return in.ready();
    }

    /** The next line that starts so. */
    public String readLine(String start) {
        return in.lines().filter(line -> line.startsWith(start)).findFirst().orElseThrow();
    }

    public String readToEnd() {
        return in.lines().collect(Collectors.joining("\n"));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
