package dev.gridsolver.deploy;

import static dev.gridsolver.deploy.ChildServer.PATIENCE;
import static dev.gridsolver.deploy.HardWall.ENDLESS_MS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.Programs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped nginx configuration in front of two replicas. The test that kills them comes last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class NginxTest {

    private static final int MAX_BODY_BYTES = 2 << 20;
    private static final int CALLERS = 8;
    private static final String BOARD = "{\"board\": [\"...\", \"...\"]}";
    private static final List<ChildServer> STARTED = new ArrayList<>();

    private static Replica first;
    private static Replica second;
    private static Nginx proxy;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Programs.require("nginx");
        first = started(Replica.launch(folder, 0));
        second = started(Replica.launch(folder, 0));
        proxy = started(Nginx.launch(folder, first.port(), second.port()));
        for (ChildServer server : STARTED) {
            server.awaitReady();
        }
    }

    @AfterAll
    static void stop() {
        STARTED.forEach(ChildServer::close);
    }

    @BeforeEach
    void awaitIdleReplicas() {
        first.awaitSlotsUsed(0);
        second.awaitSlotsUsed(0);
    }

    @Test
    void eventsArriveWhileTheSolveRuns() throws Exception {
        try (OpenStream stream = new OpenStream(proxy, ENDLESS_MS)) {
            assertThat(stream.nextEvent()).isEqualTo("progress");
            assertThat(first.slotsUsed() + second.slotsUsed()).isOne();
        }
    }

    @Test
    void closingAStreamCancelsItsSolve() throws Exception {
        int cancelled = solves("cancelled");
        new OpenStream(proxy, ENDLESS_MS).close();
        awaitIdleReplicas();

        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(solves("cancelled")).isGreaterThan(cancelled));
    }

    @Test
    void aBusyReplicasRequestGoesToTheOtherAndTheReplicaStaysInUse() throws Exception {
        assertPassedOn(first, second);
        awaitIdleReplicas();
        assertPassedOn(second, first);
    }

    @Test
    void withBothBusyTheCallerGetsTheServicesRefusalAndSmallPuzzlesStillPass() throws Exception {
        try (OpenStream holdsFirst = new OpenStream(first, ENDLESS_MS);
                OpenStream holdsSecond = new OpenStream(second, ENDLESS_MS)) {
            assertThat(List.of(holdsFirst.nextEvent(), holdsSecond.nextEvent())).containsOnly("progress");
            Answer refusal = proxy.post("bricks/solve", HardWall.lasting(ENDLESS_MS));

            assertBusy(refusal, "every solver is taken");
            assertThat(proxy.post("tilings/count", BOARD).status()).isEqualTo(200);
        }
    }

    @Test
    void theLargestBodyGetsThrough() {
        Answer answer = proxy.post("tilings/count", boardPaddedTo(MAX_BODY_BYTES));

        assertThat(answer.status()).isEqualTo(200);
        assertThat(answer.json().get("count").asString()).isEqualTo("2");
    }

    @Test
    void anOversizedBodyGetsTheProblemThatTheServiceWouldGive() {
        String body = boardPaddedTo(MAX_BODY_BYTES + 1);
        Answer refusal = proxy.post("tilings/count", body);

        assertThat(refusal.status()).isEqualTo(413);
        assertThat(refusal.contentType()).isEqualTo("application/problem+json");
        assertThat(refusal.json()).isEqualTo(first.post("tilings/count", body).json());
    }

    @Test
    void anOversizedBodyOfUnknownLengthGetsAProblemToo() {
        Answer refusal = proxy.send(proxy.request("/api/v1/tilings/judge")
                .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[MAX_BODY_BYTES + 1]))));

        assertThat(refusal.status()).isEqualTo(413);
        assertThat(refusal.json().get("detail").asString()).contains("more than " + MAX_BODY_BYTES);
    }

    @Test
    void swaggerUiCallsTheProxyWhateverTheCallerClaims() {
        String[] claims = {
            "Forwarded", "host=forged.invalid;proto=https",
            "X-Forwarded-Host", "forged.invalid",
            "X-Forwarded-Port", "1",
            "X-Forwarded-Proto", "https",
            "X-Forwarded-Ssl", "on",
            "X-Forwarded-Prefix", "/forged"
        };

        assertThat(serverUrl(proxy.get("/v3/api-docs"))).isEqualTo("/");
        assertThat(serverUrl(proxy.get("/v3/api-docs", claims))).isEqualTo("/");
        assertThat(proxy.get("/swagger-ui.html", claims).header("Location"))
                .isIn(
                        "/swagger-ui/index.html",
                        proxy.url("/swagger-ui/index.html").replace("http:", "https:"));
        assertThat(serverUrl(first.get("/v3/api-docs", claims)))
                .as("without the proxy")
                .contains("forged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/actuator/prometheus", "/actuator/info", "/%61ctuator/prometheus", "/actuator;x/prometheus"})
    void metricsAreKeptFromThePublic(String path) {
        assertThat(first.get(path).status()).isEqualTo(200);
        assertThat(proxy.get(path).status()).isEqualTo(404);
    }

    @Test
    void servesUnderAPrefix(@TempDir Path folder) throws IOException {
        try (Nginx prefixed = Nginx.launchUnder("/puzzles", folder, first.port())) {
            assertThat(serverUrl(prefixed.get("/puzzles/v3/api-docs"))).isEqualTo("/puzzles");
            assertThat(prefixed.get("/puzzles/actuator/prometheus").status()).isEqualTo(404);
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void noRequestIsLostUntilTheLastReplicaIsKilled() {
        CompletableFuture<Answer> longSolve =
                proxy.sendAsync(proxy.posting("bricks/solve", HardWall.lasting(ENDLESS_MS)));
        await().atMost(PATIENCE).until(() -> first.slotsUsed() + second.slotsUsed() == 1);
        Replica victim = first.slotsUsed() == 1 ? first : second;
        Replica survivor = victim == first ? second : first;

        assertThat(smallCountsAround(victim::sigkill))
                .allSatisfy(answer -> assertThat(answer.text()).contains("\"count\":\"2\""));
        await().atMost(PATIENCE).until(() -> longSolve.isDone() || survivor.slotsUsed() == 1);
        assertThat(longSolve).as("the long solve, begun again on the survivor").isNotDone();

        survivor.sigkill();

        assertBusy(longSolve.join(), "no replica");
        assertBusy(proxy.post("tilings/count", BOARD), "no replica");
    }

    /** Sends rounds of requests side by side, and lets {@code event} happen while one round is under way. */
    private static List<Answer> smallCountsAround(Runnable event) {
        List<Answer> answers = new ArrayList<>();
        for (int round = 0; round < 10; round++) {
            List<CompletableFuture<Answer>> calls = Stream.generate(
                            () -> proxy.sendAsync(proxy.posting("tilings/count", BOARD)))
                    .limit(CALLERS)
                    .toList();
            if (round == 1) {
                event.run();
            }
            calls.forEach(call -> answers.add(call.join()));
        }
        return answers;
    }

    /** Repeats a solve until nginx has offered it to the busy replica first. Each time the free one must take it. */
    private static void assertPassedOn(Replica busy, Replica free) throws Exception {
        int refused = busy.solves("busy");
        try (OpenStream holder = new OpenStream(busy, ENDLESS_MS)) {
            assertThat(holder.nextEvent()).isEqualTo("progress");
            await().atMost(PATIENCE).pollInSameThread().until(() -> {
                free.awaitSlotsUsed(0);
                try (OpenStream passedOn = new OpenStream(proxy, ENDLESS_MS)) {
                    assertThat(passedOn.nextEvent()).isEqualTo("progress");
                    assertThat(free.slotsUsed()).isOne();
                }
                return busy.solves("busy") > refused;
            });
        }
    }

    private static <T extends ChildServer> T started(T server) {
        STARTED.add(server);
        return server;
    }

    private static int solves(String outcome) {
        return first.solves(outcome) + second.solves(outcome);
    }

    private static String boardPaddedTo(int bytes) {
        return " ".repeat(bytes - BOARD.length()) + BOARD;
    }

    private static String serverUrl(Answer document) {
        return document.json().at("/servers/0/url").asString();
    }

    private static void assertBusy(Answer refusal, String cause) {
        assertThat(refusal.status()).isEqualTo(503);
        assertThat(refusal.contentType()).isEqualTo("application/problem+json");
        assertThat(refusal.header("Retry-After")).matches("\\d+");
        assertThat(refusal.json().get("type").asString()).isEqualTo("urn:grid-solver:busy");
        assertThat(refusal.json().get("detail").asString()).contains(cause);
    }
}
