package dev.gridsolver.deploy;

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

/** The shipped nginx configuration in front of two replicas. The tests that kill a replica come last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class NginxTest {

    private static final int MAX_BODY_BYTES = 2 << 20;
    private static final int UNTIL_CLOSED_MS = 60_000;
    private static final int CALLERS = 8;
    private static final String BOARD = "{\"board\": [\"...\", \"...\"]}";
    private static final List<ChildServer> STARTED = new ArrayList<>();

    private static Replica first;
    private static Replica second;
    private static Nginx proxy;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path nginx = Programs.require("nginx");
        first = started(Replica.launch(folder, 0));
        second = started(Replica.launch(folder, 0));
        proxy = started(Nginx.launch(nginx, folder, first.port(), second.port()));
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
        Stream.of(first, second).filter(Replica::isAlive).forEach(replica -> replica.awaitSlotsUsed(0));
    }

    @Test
    void eventsArriveWhileTheSolveRuns() throws Exception {
        // Too short a stream to fill a buffer, so a proxy that buffered would pass on nothing before the end.
        try (OpenStream stream = new OpenStream(proxy, 5000)) {
            assertThat(stream.nextEvent()).isEqualTo("progress");
            assertThat(first.slotsUsed() + second.slotsUsed()).isOne();
        }
    }

    @Test
    void closingAStreamCancelsItsSolve() throws Exception {
        int cancelled = solves("cancelled");
        new OpenStream(proxy, UNTIL_CLOSED_MS).close();
        awaitIdleReplicas();

        await().untilAsserted(() -> assertThat(solves("cancelled")).isGreaterThan(cancelled));
    }

    @Test
    void aBusyReplicasRequestGoesToTheOther() throws Exception {
        int refused = first.solves("busy");
        try (OpenStream holdsFirst = new OpenStream(first, UNTIL_CLOSED_MS)) {
            assertThat(holdsFirst.nextEvent()).isEqualTo("progress");
            // The replicas take turns, so one of these goes to the busy one first.
            for (int call = 0; call < 2; call++) {
                assertThat(proxy.post("bricks/solve", HardWall.lasting(1500)).status())
                        .isEqualTo(200);
            }
        }
        assertThat(first.solves("busy")).isGreaterThan(refused);
    }

    @Test
    void withBothBusyTheCallerGetsTheServicesRefusalAndSmallPuzzlesStillPass() throws Exception {
        try (OpenStream holdsFirst = new OpenStream(first, UNTIL_CLOSED_MS);
                OpenStream holdsSecond = new OpenStream(second, UNTIL_CLOSED_MS)) {
            assertThat(List.of(holdsFirst.nextEvent(), holdsSecond.nextEvent())).containsOnly("progress");
            Answer refusal = proxy.post("bricks/solve", HardWall.lasting(UNTIL_CLOSED_MS));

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

        assertThat(serverUrl(proxy.get("/v3/api-docs"))).isEqualTo(proxy.url(""));
        assertThat(serverUrl(proxy.get("/v3/api-docs", claims))).isEqualTo(proxy.url(""));
        assertThat(proxy.get("/swagger-ui.html", claims).header("Location"))
                .isIn("/swagger-ui/index.html", proxy.url("/swagger-ui/index.html"));
        assertThat(serverUrl(first.get("/v3/api-docs", claims)))
                .as("without the proxy")
                .contains("forged");
    }

    @Test
    @Order(Integer.MAX_VALUE - 1)
    void killingAReplicaUnderLoadLosesNoRequest() {
        CompletableFuture<Answer> longSolve = proxy.sendAsync(proxy.posting("bricks/solve", HardWall.lasting(4000)));
        await().atMost(ChildServer.PATIENCE).until(() -> first.slotsUsed() + second.slotsUsed() == 1);
        Replica solving = first.slotsUsed() == 1 ? first : second;
        List<Answer> answers = new ArrayList<>();
        for (int round = 0; round < 20; round++) {
            List<CompletableFuture<Answer>> calls = Stream.generate(
                            () -> proxy.sendAsync(proxy.posting("tilings/count", BOARD)))
                    .limit(CALLERS)
                    .toList();
            if (round == 1) {
                assertThat(longSolve).isNotDone();
                solving.sigkill();
            }
            calls.forEach(call -> answers.add(call.join()));
        }

        assertThat(answers).allSatisfy(answer -> assertThat(answer.text()).contains("\"count\":\"2\""));
        assertThat(longSolve.join().status()).isEqualTo(200);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void withNoReplicaLeftTheCallerIsToldToRetry() {
        first.sigkill();
        second.sigkill();

        assertBusy(proxy.post("tilings/count", BOARD), "no replica");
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
