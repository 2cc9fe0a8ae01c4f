package dev.gridsolver.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Caller;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.stream.Stream;

/** The event stream of a {@link HardWall}, read as it arrives. It holds a solver slot until it ends or is closed. */
final class OpenStream implements AutoCloseable {

    private static final String EVENT = "event: ";
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final BufferedReader lines;

    OpenStream(Caller server, int timeLimitMs) throws IOException, InterruptedException {
        HttpRequest request = server.posting(
                        "bricks/solve", HardWall.lasting(timeLimitMs), "Accept", "text/event-stream")
                .build();
        HttpResponse<InputStream> response = HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream());
        assertThat(response.statusCode()).isEqualTo(200);
        lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8));
    }

    /** Waits for the next event and gives its name. */
    String nextEvent() {
        return events().findFirst().orElseThrow();
    }

    /** Waits for the end of the stream and gives the name of its last event. */
    String lastEvent() {
        return events().reduce((earlier, later) -> later).orElseThrow();
    }

    private Stream<String> events() {
        return lines.lines().filter(line -> line.startsWith(EVENT)).map(line -> line.substring(EVENT.length()));
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
