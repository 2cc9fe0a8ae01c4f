package dev.gridsolver.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RawCall;
import dev.gridsolver.support.RunningService;
import dev.gridsolver.tiling.Puzzles;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import tools.jackson.databind.JsonNode;

@ExtendWith(OutputCaptureExtension.class)
class BadInputTest {

    private final RunningService service = RunningService.shared();

    @AfterEach
    void aCallersMistakeLogsNothing(CapturedOutput log) {
        assertThat(log.getAll()).doesNotContain("Exception", "\tat ", " WARN ", " ERROR ");
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/bad-input.csv", delimiter = '|', quoteCharacter = '`')
    void isRefusedWithItsPointerAndCause(String route, String body, String pointer, String cause) {
        JsonNode problem = assertProblem(service.post(route, body), 400);

        assertThat(problem.get("type").asString()).isEqualTo("urn:grid-solver:invalid-input");
        assertThat(problem.at("/errors/0/pointer").asString()).isEqualTo(pointer);
        assertThat(problem.at("/errors/0/detail").asString()).contains(cause);
    }

    static Stream<Arguments> oversized() {
        List<String> row = List.of("...");
        return Stream.of(
                arguments(
                        "bricks/solve",
                        Map.of("marbles", 1, "grid", new int[600_000][0]),
                        "/grid: has 600000 rows, but the limit is 64"),
                arguments(
                        "bricks/solve",
                        Map.of("marbles", 1, "grid", new int[1][65]),
                        "/grid/0: has 65 columns, but the limit is 64"),
                arguments(
                        "bricks/replay",
                        Map.of("drops", new int[257], "grid", new int[1][1]),
                        "has 257 drops, but the limit is 256"),
                arguments(
                        "bricks/replay",
                        Map.of("drops", new int[62], "grid", new int[64][64]),
                        "is 253952, but the limit is 250000"),
                arguments("bricks/solve", "{\"marbles\": " + "9".repeat(400_000) + "}", "too long"),
                arguments("bricks/solve", "{\"grid\": " + "[".repeat(400_000), "nested too deeply"),
                arguments(
                        "tilings/count",
                        Map.of("board", Puzzles.open(1, 10_001)),
                        "has 10001 columns, but the limit is 10000"),
                arguments(
                        "tilings/count",
                        Map.of("board", Puzzles.open(501, 500)),
                        "has 250500 cells, but the limit is 250000"),
                arguments(
                        "tilings/list",
                        Map.of("board", Puzzles.open(51, 50), "limit", 100),
                        "is 255000, but the limit is 250000"),
                arguments(
                        "tilings/list",
                        Map.of("board", row, "offset", "1".repeat(400_000)),
                        "has 400000 digits, but the limit is 20000"),
                arguments(
                        "tilings/count",
                        Map.of("board", row, "pieces", List.of(Map.of("shape", List.of("#".repeat(1025))))),
                        "is 1025, but must be from 1 to 1024"),
                arguments(
                        "tilings/count",
                        Map.of("board", row, "pieces", List.of(Map.of("shape", List.of("#"), "name", "n".repeat(65)))),
                        "is 65, but must be from 1 to 64"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("oversized")
    void aSizeIsRefusedWithTheValueGivenAndTheValueAllowed(String route, Object body, String detail) {
        assertThat(assertProblem(service.post(route, body), 400).get("detail").asString())
                .contains(detail);
    }

    @Test
    void reportsTheFirstTwentyFaults() {
        int[][] tens = new int[30][];
        Arrays.fill(tens, new int[] {10});

        assertThat(service.post("bricks/solve", Map.of("marbles", 1, "grid", tens))
                        .json()
                        .findValuesAsString("pointer"))
                .hasSize(20)
                .startsWith("/grid/0/0", "/grid/1/0")
                .endsWith("/grid/19/0");
    }

    @Test
    void nullAndAnEmptyArrayMeanAbsent() {
        String body = """
                {"board": ["...", "..."], "width": [], "upToSymmetry": null, "timeLimitMs": [],
                 "pieces": [{"name": "l3", "shape": [], "rotate": [], "max": null}]}""";

        assertThat(service.post("tilings/count", body).json().path("count").asString())
                .isEqualTo("2");
        assertThat(service.post("tilings/list", "{\"board\": [\"#\"], \"pieces\": [], \"offset\": []}")
                        .json()
                        .get("tilings"))
                .hasSize(1);
    }

    @Test
    void errorsThatTheStatusExplainsHaveTheSameForm() {
        assertProblem(service.get("/nowhere", "Accept", "text/html"), 404);
        assertProblem(service.get("/actuator/env"), 404);
        assertProblem(service.get("/WEB-INF/x"), 404);
        assertProblem(service.get("/api/v1/limits", "Accept", "text/html"), 406);
        assertProblem(service.post("tilings/count", "{}", "Accept", "image/svg+xml"), 406);
        assertProblem(service.post("tilings/count", "board: []", "Content-Type", "application/yaml"), 415);
        assertProblem(service.post("tilings/count", "{}", "Content-Type", "*/*"), 415);
        Answer wrongMethod = service.get("/api/v1/bricks/solve");
        assertThat(assertProblem(wrongMethod, 405).get("type").asString()).isEqualTo("about:blank");
        assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /%zz HTTP/1.1\r\nHost: x",
                "GET /{} HTTP/1.1\r\nHost: x",
                "GET /api/v1/limits HTTP/1.1\r\nHost: x\r\nX-Forwarded-Port: none",
                "POST /api/v1/bricks/judge?timeLimitMs=%zz HTTP/1.1\r\nHost: x",
                "POST /api/v1/bricks/judge HTTP/1.1\r\nHost: x\r\nContent-Type: no such;;type",
                "POST /api/v1/bricks/judge HTTP/1.1\r\nHost: x\r\nContent-Type: text/plain; charset=none",
                "POST /api/v1/bricks/solve HTTP/1.1\r\nHost: x\r\nContent-Type: application/json",
                "POST /api/v1/bricks/judge HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nno chunk"
            })
    void malformedHttpGetsAProblemToo(String head) throws IOException {
        try (RawCall call = new RawCall(service)) {
            call.send(head.replaceFirst("\r\n", "\r\nConnection: close\r\n") + "\r\n\r\n");

            assertThat(call.readToEnd()).startsWith("HTTP/1.1 400").contains("application/problem+json", "\"detail\"");
        }
    }

    private static JsonNode assertProblem(Answer answer, int status) {
        assertThat(answer.status()).as(answer.text()).isEqualTo(status);
        assertThat(answer.contentType()).isEqualTo("application/problem+json");
        assertThat(answer.text()).doesNotContain("Exception", "java.", "jackson");
        assertThat(answer.json().get("detail").asString()).isNotBlank();
        return answer.json();
    }
}
