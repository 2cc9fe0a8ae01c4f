package dev.gridsolver.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.Caller;
import dev.gridsolver.support.RunningService;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springdoc.core.service.OpenAPIService;
import org.springdoc.webmvc.api.OpenApiWebMvcResource;
import org.springframework.boot.actuate.autoconfigure.web.server.ManagementServerProperties;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.test.util.ReflectionTestUtils;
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
        service.post("tilings/count", Map.of("board", List.of("x")));

        assertThat(service.metric("gridsolver_solves_seconds_count", "tilings", "solved"))
                .isEqualTo(solved + 1);
        assertThat(service.metric("gridsolver_refusals_total", "invalid-input")).isEqualTo(refused + 1);
    }

    @Test
    void aFreshServiceListensOnLoopbackAndHasEveryCounter() {
        try (RunningService fresh = RunningService.start("--management.server.port=0")) {
            int actuatorPort =
                    fresh.context().getEnvironment().getRequiredProperty("local.management.port", Integer.class);
            assertThat(fresh.context().getBean(ServerProperties.class).getAddress())
                    .isEqualTo(InetAddress.getLoopbackAddress())
                    .isEqualTo(fresh.context()
                            .getBean(ManagementServerProperties.class)
                            .getAddress());
            String metrics =
                    new Caller(actuatorPort).get("/actuator/prometheus").text();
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
                .isEqualTo("/puzzles");
        assertThat(service.get("/swagger-ui/index.html", proxy).header("Content-Security-Policy"))
                .contains("'unsafe-inline'");
        assertThat(service.get("/swagger-ui/swagger-initializer.js").text()).doesNotContain("/puzzles");
    }

    @Test
    void oneDocumentServesEveryLanguage() {
        assertThat(service.get("/v3/api-docs", "Accept-Language", "fr").status())
                .isEqualTo(200);

        OpenAPIService documents = (OpenAPIService)
                ReflectionTestUtils.getField(service.context().getBean(OpenApiWebMvcResource.class), "openAPIService");
        assertThat(documents.getCachedOpenAPI(Locale.FRENCH)).isNull();
        assertThat(documents.getCachedOpenAPI(Locale.ENGLISH)).isNotNull();
    }

    @ParameterizedTest
    @CsvSource({
        "cross-site,https://other.example,403",
        "same-site,null,403",
        "cross-site,https://app.example,200",
        "same-origin,,200",
        "none,,200"
    })
    void aPostForAnotherSiteIsRefusedUnlessCorsAllowsIt(String site, String origin, int status) {
        String[] headers = origin == null
                ? new String[] {"Sec-Fetch-Site", site}
                : new String[] {"Sec-Fetch-Site", site, "Origin", origin};

        assertThat(RunningService.customised()
                        .post("tilings/judge", "1 1\n#", headers)
                        .status())
                .isEqualTo(status);
        assertThat(service.post("tilings/judge", "1 1\n#", headers).status()).isEqualTo(origin == null ? 200 : 403);
        assertThat(service.get("/", headers).status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({
        "bricks/solve?timeLimitMs=1,/timeLimitMs",
        "bricks/judge?summary=true,/summary",
        "tilings/judge/report?sumary=true,/sumary",
        "tilings/judge?a/b,/a~1b"
    })
    void anUnknownParameterIsRefusedByName(String route, String pointer) {
        JsonNode fault = service.post(route, "{}").json().at("/errors/0");

        assertThat(fault.get("pointer").asString()).isEqualTo(pointer);
        assertThat(fault.get("detail").asString()).contains("unknown query parameter");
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
