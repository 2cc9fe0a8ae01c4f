package dev.gridsolver.support;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.json.JsonMapper;

/** Calls a service on loopback, as another program would. */
public class Caller {

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final int port;

    public Caller(int port) {
        this.port = port;
    }

    public int port() {
        return port;
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    /** {@code headers} alternate names and values. */
    public HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url(path))).timeout(Duration.ofSeconds(90));
        for (int at = 0; at < headers.length; at += 2) {
            request.setHeader(headers[at], headers[at + 1]);
        }
        return request;
    }

    public Answer get(String path, String... headers) {
        return send(request(path, headers));
    }

    /** Posts to a route under /api/v1. A string is sent as it is, anything else as its JSON. */
    public Answer post(String route, Object body, String... headers) {
        return send(posting(route, body, headers));
    }

    public HttpRequest.Builder posting(String route, Object body, String... headers) {
        HttpRequest.Builder request = request("/api/v1/" + route, "Content-Type", "application/json");
        for (int at = 0; at < headers.length; at += 2) {
            request.setHeader(headers[at], headers[at + 1]);
        }
        String text = body instanceof String given ? given : JsonMapper.shared().writeValueAsString(body);
        return request.POST(HttpRequest.BodyPublishers.ofString(text));
    }

    public Answer send(HttpRequest.Builder request) {
        return sendAsync(request).join();
    }

    public CompletableFuture<Answer> sendAsync(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> new Answer(response.statusCode(), response.headers(), response.body()));
    }

    /** The sum of the Prometheus samples whose line starts with {@code name} and holds every label given. */
    public double metric(String name, String... labels) {
        return get("/actuator/prometheus")
                .text()
                .lines()
                .filter(line -> line.startsWith(name) && Arrays.stream(labels).allMatch(line::contains))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }
}
