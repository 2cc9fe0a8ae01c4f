package dev.gridsolver.web.problem;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(OutputCaptureExtension.class)
class ProblemsTest {

    private final MockHttpServletResponse response = new MockHttpServletResponse();

    static Stream<Exception> failedWrites() {
        IOException brokenPipe = new IOException("Broken pipe");
        return Stream.of(
                brokenPipe,
                new UncheckedIOException(brokenPipe),
                DatabindException.from((JsonGenerator) null, "failed to write", brokenPipe));
    }

    @ParameterizedTest
    @MethodSource("failedWrites")
    void aCallerWhoLeavesMidResponseIsNoFault(Exception failure, CapturedOutput log) {
        resolve(failure);

        assertThat(response.getContentAsByteArray()).isEmpty();
        assertThat(log).doesNotContain("Broken pipe");
    }

    @Test
    void theServicesOwnFaultIsLoggedAndNotShown(CapturedOutput log) throws IOException {
        resolve(new IllegalStateException("a secret"));

        assertThat(response.getStatus()).isEqualTo(500);
        assertThat(response.getContentAsString()).doesNotContain("a secret");
        assertThat(log).contains("a secret");
    }

    @Test
    void aCancelledTaskIsAFaultAndNoCallerWhoLeft(CapturedOutput log) {
        resolve(new CancellationException("a worker"));

        assertThat(response.getStatus()).isEqualTo(500);
        assertThat(log).contains("a worker");
    }

    private void resolve(Exception failure) {
        new Problems(JsonMapper.shared(), new SimpleMeterRegistry())
                .resolveException(new MockHttpServletRequest(), response, null, failure);
    }
}
