package dev.gridsolver.support;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A bare connection to a service, for what an HTTP client will not do: malformed, slow or abandoned calls. */
public final class RawCall implements AutoCloseable {

    private final Socket socket;
    private final BufferedReader in;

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
