package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Stands between the page and the service, so that a test decides when and how a route answers, not the clock. */
final class Network {

    static final String EVERY_ROUTE = "*";
    static final String TIME_LIMIT = "{\"type\": \"urn:grid-solver:time-limit\"}";

    /** A call counts as under way until the page has had its turn with the whole reply. */
    private static final String INTERCEPT = """
            {
              const realFetch = window.fetch;
              Object.assign(window, {standIns: {}, held: [], underWay: 0});
              window.fetch = (url, options) => {
                const standIn = standIns[url.split('/api/v1/')[1]?.split('?')[0]] ?? standIns['*'];
                const reply = standIn ? standIn(() => realFetch(url, options)) : realFetch(url, options);
                underWay++;
                reply.then(got => got.clone().arrayBuffer()).catch(() => {}).then(() => setTimeout(() => underWay--));
                return reply;
              };
            }
            """;

    private final Browser browser;

    Network(Browser browser) {
        this.browser = browser;
        browser.onEachPage(INTERCEPT);
    }

    /** Calls of the route wait for {@link #release}. */
    void hold(String route) {
        standIn(route, "send => new Promise(go => held.push(go)).then(send)");
    }

    /** Lets the held calls go, and waits until the page has dealt with them and with whatever they led to. */
    void release() {
        browser.onEachPage("window.standIns = {}; held.splice(0).forEach(go => go());");
        settle();
    }

    void settle() {
        Browser.eventually(() -> assertThat(
                        browser.script("return underWay + document.querySelectorAll('[data-busy=true]').length"))
                .isEqualTo(0L));
    }

    /** The route answers with an error, as the service or a proxy may. */
    void refuse(String route, int status, String body) {
        standIn(route, "async () => new Response(%s, {status: %d})".formatted(json(body), status));
    }

    /** The route's event stream gives this result. */
    void answer(String route, Map<String, Object> result) {
        standIn(route, "async () => new Response(%s)".formatted(json("event:result\ndata:" + json(result) + "\n\n")));
    }

    /** The connection breaks in the middle of the answer. */
    void cut(String route) {
        standIn(
                route,
                "async () => new Response(new ReadableStream({pull: body => body.error(new TypeError('network error'))}))");
    }

    private void standIn(String route, String function) {
        browser.onEachPage("standIns[%s] = %s;".formatted(json(route), function));
    }

    private static String json(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }
}
