package dev.gridsolver.web.reply;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RawCall;
import dev.gridsolver.support.RunningService;
import dev.gridsolver.tiling.Puzzles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EventStreamTest {

    private static final int[][] HARD_WALL = WallFamily.CALM.wall(new Random(1), 40, 40);

    private final RunningService service = RunningService.shared();

    private record Event(String name, JsonNode data) {}

    @ParameterizedTest
    @ValueSource(strings = {"count", "list", "sample"})
    void theFractionRisesToOneAndThenTheResultComes(String route) {
        List<Event> events = events("tilings/" + route, Map.of("board", Puzzles.open(15, 15), "timeLimitMs", 60_000));
        Event last = events.remove(events.size() - 1);

        assertThat(last.name()).isEqualTo("result");
        assertThat(last.data().get("count").asString()).isEqualTo("458324092996867592192");
        assertThat(events).extracting(Event::name).containsOnly("progress");
        assertThat(events.stream()
                        .map(event -> event.data().get("fraction").asDouble())
                        .toList())
                .isSorted()
                .containsOnlyOnce(1.0)
                .endsWith(1.0);
    }

    @Test
    void aLimitEndsTheStreamWithAProblemThatHoldsTheBestFound() {
        List<Event> events = events("bricks/solve", Map.of("marbles", 100, "grid", HARD_WALL, "timeLimitMs", 1500));
        Event last = events.remove(events.size() - 1);

        assertThat(last.name()).isEqualTo("problem");
        assertThat(last.data().get("type").asString()).isEqualTo("urn:grid-solver:time-limit");
        assertThat(last.data().at("/bestFound/drops")).hasSize(100);
        assertThat(events.stream()
                        .map(event -> event.data().get("remainingBricks").asInt())
                        .toList())
                .hasSizeGreaterThan(1)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aBadPieceOnALargeBoardIsRefusedBeforeAnyEvent() {
        Object pieces = List.of(Map.of("name", "pentominoes"), Map.of("name", "Q9"));
        assertThat(service.post(
                                "tilings/count",
                                Map.of("board", Puzzles.open(400, 400), "pieces", pieces),
                                "Accept",
                                Reply.EVENTS)
                        .status())
                .isEqualTo(400);
    }

    @Test
    void eventsStayOnOneLineWhenJsonIsIndented() {
        RunningService pretty = RunningService.customised();
        Object body = Map.of("board", List.of("#"));
        assertThat(pretty.post("tilings/list", body).text()).contains("\n");
        assertThat(pretty.post("tilings/list", body, "Accept", Reply.EVENTS).text())
                .matches("(event: \\w+\ndata: \\{.*}\n\n){2}");
    }

    @Test
    void anAcceptedBestFoundIsMarked() {
        JsonNode answer = service.post(
                        "bricks/solve",
                        Map.of("marbles", 100, "grid", HARD_WALL, "timeLimitMs", 200, "acceptBestFound", true))
                .json();
        JsonNode replay = service.post("bricks/replay", Map.of("grid", HARD_WALL, "drops", answer.get("drops")))
                .json();

        assertThat(answer.get("optimal").asBoolean()).isFalse();
        assertThat(answer.get("remainingBricks")).isEqualTo(replay.get("remainingBricks"));
    }

    @Test
    void aFullServiceRefusesPlainlyAndAClosedStreamFreesItsSlot() throws IOException {
        String hard = JsonMapper.shared()
                .writeValueAsString(Map.of("marbles", 100, "grid", HARD_WALL, "timeLimitMs", 60_000));
        try (RunningService small =
                RunningService.start("--gridsolver.limits.solver-slots=1", "--gridsolver.limits.queue-length=0")) {
            try (RawCall stream = new RawCall(small)) {
                stream.begin("bricks/solve", hard.length(), "Accept: text/event-stream");
                stream.send(hard);
                stream.readLine("event: progress");

                Answer refused = small.post("bricks/solve", hard, "Accept", Reply.EVENTS);
                assertThat(refused.status()).isEqualTo(503);
                assertThat(refused.json().get("type").asString()).isEqualTo("urn:grid-solver:busy");
                assertThat(refused.header("Retry-After")).isEqualTo("1");
                assertThat(small.post("tilings/count", "{}", "Accept", Reply.EVENTS)
                                .status())
                        .isEqualTo(400);
                // Quick to answer, but plainly large.
                assertThat(small.post("tilings/count", Map.of("board", Puzzles.open(400, 400)))
                                .status())
                        .isEqualTo(503);
                assertThat(small.post("bricks/solve", Map.of("marbles", 256, "grid", new int[64][64]))
                                .status())
                        .isEqualTo(503);
            }
            await().until(() -> small.metric("gridsolver_solves_seconds_count", "cancelled") == 1);
            assertThat(small.metric("gridsolver_slots_used")).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */*                                                    | application/json
            application/problem+json                               | application/json
            text/event-stream, image/svg+xml, application/json     | application/json
            image/svg+xml, */*                                     | application/json
            image/*                                                | image/svg+xml
            application/json;q=0.5, image/svg+xml                  | image/svg+xml
            application/json;q=0, */*                              | image/svg+xml
            application/problem+json, text/event-stream            | text/event-stream
            """)
    void acceptChoosesTheForm(String accept, String form) {
        assertThat(service.post("tilings/list", Map.of("board", List.of("#")), "Accept", accept)
                        .contentType())
                .isEqualTo(form);
    }

    private List<Event> events(String route, Object body) {
        Answer answer = service.post(route, body, "Accept", Reply.EVENTS);
        assertThat(answer.contentType()).isEqualTo(Reply.EVENTS);
        return Pattern.compile("event: (.*)\ndata: (.*)\n\n")
                .matcher(answer.text())
                .results()
                .map(event -> new Event(event.group(1), JsonMapper.shared().readTree(event.group(2))))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
