package dev.gridsolver.web.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.RunningService;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.coyote.CloseNowException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(OutputCaptureExtension.class)
class SlowReaderFilterTest {

    /** Its one tiling takes 25 MB, far more than sockets hold. */
    private static final Object LONG_ANSWER = Map.of(
            "board", Collections.nCopies(500, ".".repeat(500)),
            "pieces", List.of(Map.of("name", "n".repeat(64), "shape", List.of("#"))),
            "timeLimitMs", 60_000);

    @Test
    void aReaderThatNeverStopsButIsSlowIsCutOffAndNotGivenAProperEnd(CapturedOutput log) throws IOException {
        try (RunningService impatient = RunningService.start("--gridsolver.response.timeout-ms=100")) {
            HttpURLConnection call = (HttpURLConnection)
                    URI.create(impatient.url("/api/v1/tilings/list")).toURL().openConnection(Proxy.NO_PROXY);
            call.setDoOutput(true);
            call.setRequestProperty("Content-Type", "application/json");
            call.getOutputStream().write(JsonMapper.shared().writeValueAsBytes(LONG_ANSWER));
            InputStream answer = call.getInputStream();

            assertThatThrownBy(() -> {
                        while (answer.readNBytes(64 << 10).length > 0) {
                            Thread.sleep(20);
                        }
                    })
                    .isInstanceOf(IOException.class);
            await().until(() -> impatient.metric("gridsolver_traffic_bytes") == 0);
        }
        assertThat(log.getAll()).doesNotContain("Exception");
    }

    @Test
    void stalledReadersLeaveThreadsForSmallResponses() throws ServletException, IOException {
        SlowReaderFilter filter = new SlowReaderFilter(new ResponseSettings(600_000), 2);
        MockHttpServletResponse other = new MockHttpServletResponse();
        MockHttpServletResponse stalled = new MockHttpServletResponse() {
            @Override
            public void flushBuffer() {
                assertThatThrownBy(() -> answer(filter, new MockHttpServletResponse(), 100_000))
                        .isInstanceOf(CloseNowException.class);
                assertThatCode(() -> answer(filter, other, 100)).doesNotThrowAnyException();
            }
        };

        answer(filter, stalled, 100_000);
        answer(filter, other, 100_000);

        assertThat(other.getContentAsByteArray()).hasSize(100_100);
    }

    private static void answer(SlowReaderFilter filter, MockHttpServletResponse to, int bytes)
            throws ServletException, IOException {
        filter.doFilter(new MockHttpServletRequest(), to, (request, response) -> {
            response.getOutputStream().write(new byte[bytes]);
            response.flushBuffer();
        });
    }
}
