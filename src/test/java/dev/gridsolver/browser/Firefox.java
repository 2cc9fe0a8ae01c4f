package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Programs;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The headless Firefox on the PATH, driven by WebDriver BiDi, which it speaks without a driver program. */
final class Firefox implements AutoCloseable {

    /** Files are saved unasked, and no name is looked up, so the browser reaches only the service. */
    private static final String PREFERENCES = """
            user_pref("browser.download.folderList", 2);
            user_pref("browser.download.dir", %s);
            user_pref("browser.download.alwaysOpenPanel", false);
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            """;

    /** A first start on a busy machine is slow. */
    private static final Duration PATIENCE = Browser.PATIENCE.multipliedBy(3);

    private static final JsonMapper JSON = JsonMapper.shared();

    private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();
    private final Path profile;
    private final Process process;
    private WebSocket socket;
    private String tab;

    Firefox(Path profile, Path downloads) throws IOException {
        Path program = Programs.require("firefox-esr", "firefox");
        this.profile = profile;
        Files.writeString(
                profile.resolve("user.js"), PREFERENCES.formatted(JSON.writeValueAsString(downloads.toString())));
        process = new ProcessBuilder(
                        program.toString(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port=0")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    void open(String url) throws IOException {
        Path announcement = profile.resolve("WebDriverBiDiServer.json");
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> Files.readString(announcement).contains("}"));
        int port = JSON.readTree(Files.readString(announcement)).get("ws_port").asInt();
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/session"), new Listener())
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        tab = send("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .asString();
        send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
    }

    /** Presses the mouse in the middle of the first element, and lets go in the middle of the last. */
    void click(String... selectors) {
        List<Map<String, Object>> actions = new ArrayList<>();
        for (String selector : selectors) {
            eventually(() -> assertThat(
                            of(selector, "?.checkVisibility()").path("value").asBoolean(false))
                    .as(selector + " shows")
                    .isTrue());
            of(selector, ".scrollIntoView({block: 'nearest'})");
            Map<String, Object> element = Map.of("sharedId", of(selector, "").get("sharedId"));
            Map<String, Object> origin = Map.of("type", "element", "element", element);
            actions.add(Map.of("type", "pointerMove", "x", 0, "y", 0, "origin", origin));
        }
        actions.add(1, Map.of("type", "pointerDown", "button", 0));
        actions.add(Map.of("type", "pointerUp", "button", 0));
        perform("pointer", actions);
    }

    void type(String keys) {
        perform(
                "key",
                keys.chars()
                        .mapToObj(Character::toString)
                        .flatMap(key -> Stream.of("keyDown", "keyUp")
                                .map(type -> Map.<String, Object>of("type", type, "value", key)))
                        .toList());
    }

    void reload() {
        send("browsingContext.reload", Map.of("context", tab, "wait", "complete"));
    }

    void sees(String selector, String words) {
        eventually(() -> assertThat(of(selector, ".textContent").path("value").asString(""))
                .contains(words));
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private void perform(String device, List<Map<String, Object>> actions) {
        Map<String, Object> source = Map.of("type", device, "id", device, "actions", actions);
        send("input.performActions", Map.of("context", tab, "actions", List.of(source)));
    }

    private JsonNode of(String selector, String member) {
        String expression = "document.querySelector(" + JSON.writeValueAsString(selector) + ")" + member;
        return send(
                        "script.evaluate",
                        Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", false))
                .path("result");
    }

    private JsonNode send(String method, Map<String, Object> parameters) {
        int id = replies.size();
        CompletableFuture<JsonNode> pending = new CompletableFuture<>();
        replies.put(id, pending);
        socket.sendText(JSON.writeValueAsString(Map.of("id", id, "method", method, "params", parameters)), true)
                .join();
        JsonNode reply =
                pending.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        assertThat(reply.get("type").asString()).as("%s gave %s", method, reply).isEqualTo("success");
        return reply.get("result");
    }

    private final class Listener implements WebSocket.Listener {

        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                JsonNode reply = JSON.readTree(message.toString());
                message.setLength(0);
                replies.get(reply.get("id").asInt()).complete(reply);
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
