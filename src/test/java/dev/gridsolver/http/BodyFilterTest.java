package dev.gridsolver.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RawCall;
import dev.gridsolver.support.RunningService;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void aBodyThatTricklesOrStallsHasADeadline() throws IOException {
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
            assertThat(stall.readToEnd()).startsWith("HTTP/1.1 408").contains("application/problem+json");
        }
    }

    @Test
    void largeUploadsCrowdOutOnlyEachOther() throws IOException {
        List<RawCall> uploads = new ArrayList<>();
        try {
            for (int upload = 0; upload < 10; upload++) {
                uploads.add(new RawCall(service));
                uploads.get(upload).begin("tilings/count", MAX_BYTES);
            }
            await().until(() -> service.metric("gridsolver_traffic_bytes") > 100 << 20);
            Answer large = service.post("tilings/count", BOARD + " ".repeat(MAX_BYTES - 100));

            assertThat(large.status()).isEqualTo(503);
            assertThat(large.header("Retry-After")).isEqualTo("1");
            assertThat(service.post("tilings/count", BOARD + " ".repeat(50_000)).status())
                    .isEqualTo(200);
        } finally {
            for (RawCall upload : uploads) {
                upload.close();
            }
        }
        await().until(() -> service.metric("gridsolver_traffic_bytes") == 0);
    }
}
