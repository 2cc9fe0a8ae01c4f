package dev.gridsolver.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RunningService;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OperationsTest {

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @ValueSource(strings = {"", "/liveness", "/readiness"})
    void probesAreUp(String probe) {
        assertThat(service.get("/actuator/health" + probe).json().get("status").asString())
                .isEqualTo("UP");
    }

    @Test
    void showsItsBuildAndItsLimits() {
        assertThat(service.get("/actuator/info").json().at("/build/artifact").asString())
                .isEqualTo("grid-solver");
        JsonNode limits = service.get("/api/v1/limits").json();
        assertThat(limits.get("maxMarbles").asInt()).isEqualTo(256);
        assertThat(limits.get("solverSlots").asLong()
                        * limits.get("solveMemoryBytes").asLong())
                .isBetween(1L, Runtime.getRuntime().maxMemory());
    }

    @Test
    void countsSolvesAndRefusals() {
        double solved = service.metric("gridsolver_solves_seconds_count", "tilings", "solved");
        double refused = service.metric("gridsolver_refusals_total", "invalid-input");

        service.post("tilings/count", Map.of("board", List.of("#")));
        service.post("tilings/count", Map.of("board", List.of("?")));

        assertThat(service.metric("gridsolver_solves_seconds_count", "tilings", "solved"))
                .isEqualTo(solved + 1);
        assertThat(service.metric("gridsolver_refusals_total", "invalid-input")).isEqualTo(refused + 1);
    }

    @Test
    void everyCounterExistsBeforeItsFirstEvent() {
        try (RunningService fresh = RunningService.start()) {
            String metrics = fresh.get("/actuator/prometheus").text();
            assertThat(metrics.lines().filter(line -> line.matches("gridsolver_solves_seconds_count.* 0")))
                    .hasSize(2 * 6);
            assertThat(metrics.lines().filter(line -> line.matches("gridsolver_refusals_total.* 0.0")))
                    .hasSize(3);
        }
    }

    @Test
    void swaggerUiFollowsAProxysPrefix() {
        String[] proxy = {
            "X-Forwarded-Prefix", "/puzzles", "X-Forwarded-Host", "gateway.example", "X-Forwarded-Proto", "https"
        };

        assertThat(service.get("/swagger-ui.html", proxy).header("Location"))
                .endsWith("/puzzles/swagger-ui/index.html");
        assertThat(service.get("/swagger-ui/swagger-initializer.js", proxy).text())
                .contains("/puzzles/v3/api-docs/swagger-config");
        assertThat(service.get("/v3/api-docs/swagger-config", proxy)
                        .json()
                        .get("url")
                        .asString())
                .isEqualTo("/puzzles/v3/api-docs");
        assertThat(service.get("/v3/api-docs", proxy)
                        .json()
                        .at("/servers/0/url")
                        .asString())
                .isEqualTo("https://gateway.example/puzzles");
        assertThat(service.get("/swagger-ui/index.html", proxy).header("Content-Security-Policy"))
                .contains("'unsafe-inline'");
        assertThat(service.get("/swagger-ui/swagger-initializer.js").text()).doesNotContain("/puzzles");
    }

    @Test
    void corsIsOffUnlessOriginsAreConfigured() {
        String allowed = "Access-Control-Allow-Origin";
        assertThat(service.get("/api/v1/limits", "Origin", "https://app.example")
                        .header(allowed))
                .isEmpty();

        RunningService open = RunningService.customised();
        assertThat(open.post("tilings/count", "{}", "Origin", "https://app.example")
                        .header(allowed))
                .isEqualTo("https://app.example");
        Answer stranger = open.get("/api/v1/limits", "Origin", "https://other.example");
        assertThat(stranger.status()).isEqualTo(403);
        assertThat(stranger.contentType()).isEqualTo("application/problem+json");
    }
}
