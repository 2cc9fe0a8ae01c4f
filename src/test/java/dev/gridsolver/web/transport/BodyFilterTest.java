package dev.gridsolver.web.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.settings.HeapPlan;
import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RawCall;
import dev.gridsolver.support.RawCall.Frame;
import dev.gridsolver.support.RunningService;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.startup.Tomcat;
import org.apache.coyote.AbstractProtocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;

class BodyFilterTest {

    private static final int MAX_BYTES = 2 << 20;
    private static final String BOARD = "{\"board\": [\"...\", \"...\"]}";

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @CsvSource({"8191,200", "8192,200", "131072,200", "2097152,200", "2097153,413", "20000000,413"})
    void theLimitIsTheSameWithAndWithoutALength(int bytes, int status) {
        byte[] body = (BOARD + " ".repeat(bytes - BOARD.length())).getBytes(StandardCharsets.UTF_8);
        for (var publisher : List.of(
                BodyPublishers.ofByteArray(body), BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))) {
            Answer answer = service.send(service.posting("tilings/count", "").POST(publisher));

            assertThat(answer.status()).isEqualTo(status);
            assertThat(answer.text()).contains(status == 200 ? "\"count\":\"2\"" : "the limit is " + MAX_BYTES);
        }
        await().until(() -> service.metric("gridsolver_traffic_bytes") == 0);
    }

    @Test
    void anOversizedBodyIsRefusedBeforeItIsSent() throws IOException {
        try (RawCall call = new RawCall(service)) {
            call.begin("tilings/count", 1L << 40, "Expect: 100-continue");

            assertThat(call.readLine("HTTP/")).contains("413");
        }
    }

    @Test
    void aBodyThatTricklesStallsOrNeverEndsHasADeadline() throws IOException {
        try (RunningService impatient = RunningService.start("--gridsolver.limits.body-timeout-ms=500");
                RawCall trickle = new RawCall(impatient);
                RawCall stall = new RawCall(impatient)) {
            stall.begin("tilings/count", 100);
            trickle.begin("tilings/count", 100_000);
            await().pollInterval(Duration.ofMillis(100)).until(() -> {
                if (!trickle.hasAnswer()) {
                    trickle.send(" ");
                }
                return trickle.hasAnswer();
            });

            assertThat(trickle.readLine("HTTP/")).contains("408");
            assertThat(stall.readToEnd())
                    .startsWith("HTTP/1.1 408")
                    .contains("application/problem+json", "did not arrive within 500 ms");

            try (RawCall endless = new RawCall(impatient)) {
                endless.begin("tilings/count", 1L << 40);
                String megabyte = " ".repeat(1 << 20);
                assertThatThrownBy(() -> {
                            for (int sent = 0; sent < 50_000; sent++) {
                                endless.send(megabyte);
                            }
                        })
                        .isInstanceOf(IOException.class);
            }
        }
    }

    /** Ending short of the length and a window of nothing are stream errors, of which Tomcat tells no listener. */
    @Test
    void anAbandonedUploadOverHttp2LeavesNothingBehind() throws IOException {
        List<RawCall> calls = new ArrayList<>();
        try (RunningService impatient =
                RunningService.start("--server.http2.enabled=true", "--gridsolver.limits.body-timeout-ms=2000")) {
            Tomcat tomcat =
                    ((TomcatWebServer) ((WebServerApplicationContext) impatient.context()).getWebServer()).getTomcat();
            StandardContext servlets = (StandardContext) tomcat.getHost().findChild("");
            AbstractProtocol<?> protocol =
                    (AbstractProtocol<?>) tomcat.getConnector().getProtocolHandler();
            List<Frame> ends = List.of(Frame.LAST_DATA, Frame.RST_STREAM, Frame.WINDOW_UPDATE);
            for (int index = 0; index < 2 * ends.size(); index++) {
                calls.add(new RawCall(impatient));
                calls.get(index).beginHttp2("tilings/count", index < ends.size() ? 100 : MAX_BYTES + 1);
                calls.get(index).sendFrame(Frame.DATA, "{");
            }
            await().pollInterval(Duration.ofMillis(5)).until(() -> servlets.getInProgressAsyncCount() == calls.size());

            for (int index = 0; index < calls.size(); index++) {
                calls.get(index).sendFrame(ends.get(index % ends.size()), "\0\0\0\0");
            }

            await().until(() -> servlets.getInProgressAsyncCount() == 0);
            assertThat(impatient.metric("gridsolver_uploads_bytes")).isZero();
            for (RawCall call : calls) {
                call.close();
            }
            await().until(() -> protocol.getWaitingProcessorCount() == 0);
        }
    }

    @Test
    void aLongSolveHoldsTrafficMemoryOnlyForTheBytesOfItsBody() throws IOException {
        String row = ".".repeat(99);
        String hard = "{\"timeLimitMs\": 60000, \"board\": [\"" + (row + "\", \"").repeat(98) + row + "\"]}";
        try (RawCall call = new RawCall(service)) {
            call.begin("tilings/count", MAX_BYTES, "Accept: text/event-stream");
            call.send(hard + " ".repeat(MAX_BYTES - hard.length()));

            call.readLine("event");

            await().until(() -> service.metric("gridsolver_slots_used") == 1
                    && service.metric("gridsolver_traffic_bytes") == MAX_BYTES);
        }
        await().until(() -> service.metric("gridsolver_slots_used") == 0);
    }

    /** Tomcat has to resume its reading of the chunks' lengths at every place. */
    @Test
    void chunksMayArriveAByteAtATime() throws Exception {
        try (RawCall call = new RawCall(service)) {
            call.send(
                    "POST /api/v1/tilings/judge?timeLimitMs=9000 HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n");
            for (String next : "4\r\n2 3\n\r\n8;note=1\r\n...\n...\n\r\n0\r\nTrailer: 1\r\n\r\n".split("")) {
                Thread.sleep(5);
                call.send(next);
            }
            assertThat(call.readLine("HTTP/")).contains("200");
            assertThat(call.readLine("2")).isEqualTo("2");
        }
    }

    @Test
    void aCallerThatAsksFirstIsToldToGoOn() throws IOException {
        try (RawCall call = new RawCall(service)) {
            call.begin("tilings/count", BOARD.length(), "Expect: 100-continue");
            assertThat(call.readLine("HTTP/")).contains("100");
            call.send(BOARD);
            assertThat(call.readLine("HTTP/")).contains("200");
        }
    }

    @ParameterizedTest
    @CsvSource({"tilings/judge,gzip,415", "tilings/count,br,415", "tilings/count,identity,200"})
    void aCodingIsRefusedByName(String route, String coding, int status) {
        Answer answer = service.post(route, BOARD, "Content-Encoding", coding);

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.text()).contains(status == 200 ? "count" : coding);
    }

    @Test
    void bodiesAlsoArriveOverHttp2() throws Exception {
        HttpClient client =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
        RunningService modern = RunningService.customised();
        for (String coding : List.of("identity", "identity", "gzip")) {
            HttpResponse<String> answer = client.send(
                    modern.posting("tilings/count", BOARD, "Content-Encoding", coding)
                            .build(),
                    BodyHandlers.ofString());

            assertThat(answer.version()).isEqualTo(HttpClient.Version.HTTP_2);
            assertThat(answer.statusCode()).isEqualTo(coding.equals("gzip") ? 415 : 200);
            assertThat(answer.headers().firstValue("Connection")).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"100,200", "2097152,200", "2097153,413", "6000000,413"})
    void theLimitHoldsOverHttp2WithoutALength(int bytes, int status) throws Exception {
        HttpClient client =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
        RunningService modern = RunningService.customised();
        byte[] body = (BOARD + " ".repeat(bytes - BOARD.length())).getBytes(StandardCharsets.UTF_8);
        // The first request goes by HTTP/1.1, and upgrades the connection.
        client.send(modern.request("/api/v1/limits").build(), BodyHandlers.discarding());

        HttpResponse<String> answer = client.send(
                modern.posting("tilings/count", "")
                        .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                        .build(),
                BodyHandlers.ofString());

        assertThat(answer.version()).isEqualTo(HttpClient.Version.HTTP_2);
        assertThat(answer.statusCode()).isEqualTo(status);
    }

    /** The stalled have ten minutes, so nothing here can pass by waiting for them to end. */
    @Test
    void stalledBodiesHoldNoThreadAndOnlyTheMemoryOfWhatTheySent() throws IOException {
        List<RawCall> stalled = new ArrayList<>();
        try (RunningService narrow = RunningService.start(
                "--server.tomcat.threads.max=2",
                "--server.tomcat.threads.min-spare=2",
                "--gridsolver.limits.body-timeout-ms=600000",
                "--gridsolver.cors.allowed-origins=https://app.example")) {
            for (int upload = 0; upload < 20; upload++) {
                stall(narrow, stalled, MAX_BYTES);
                stall(narrow, stalled, MAX_BYTES + 1);
                stall(narrow, stalled, 100, "Content-Encoding: gzip");
                stall(narrow, stalled, 100, "Origin: https://other.example");
            }
            await().until(() -> narrow.metric("gridsolver_uploads_bytes") == 60 * Uploads.CONNECTION_BYTES + 20 * 2);

            assertThat(narrow.get("/actuator/health/liveness").status()).isEqualTo(200);
            assertThat(narrow.post("tilings/count", BOARD + " ".repeat(MAX_BYTES - 100))
                            .status())
                    .isEqualTo(200);
            for (RawCall upload : stalled) {
                upload.close();
            }
            await().until(() ->
                    narrow.metric("gridsolver_uploads_bytes") + narrow.metric("gridsolver_traffic_bytes") == 0);
        }
    }

    @Test
    void whenUploadsFillTheirMemoryTheStalledAreShedAndOthersPass() throws IOException {
        List<RawCall> stalled = new ArrayList<>();
        long fitting = HeapPlan.ofThisJvm().uploadBytes() / Uploads.CONNECTION_BYTES;
        try (RunningService patient = RunningService.start("--gridsolver.limits.body-timeout-ms=600000")) {
            stall(patient, stalled, 100);
            await().until(() -> patient.metric("gridsolver_uploads_bytes") > 0);
            while (stalled.size() <= fitting) {
                stall(patient, stalled, 100);
            }

            assertThat(stalled.get(0).readToEnd()).startsWith("HTTP/1.1 503").contains("this was the slowest");
            assertThat(patient.post("tilings/count", BOARD + " ".repeat(MAX_BYTES - 100))
                            .status())
                    .isEqualTo(200);
            for (RawCall upload : stalled) {
                upload.close();
            }
        }
    }

    private static void stall(RunningService target, List<RawCall> calls, long declared, String... headers)
            throws IOException {
        RawCall call = new RawCall(target);
        calls.add(call);
        call.begin("tilings/count", declared, headers);
        call.send("{");
    }
}
