package dev.gridsolver.browser;

import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Stands between the page and the service, so that a test decides when and how a route answers, not the clock. */
final class Network {

    private static final String INTERCEPT = """
            {
              const realFetch = window.fetch;
              window.standIns = {};
              window.fetch = (url, options) => {
                const standIn = standIns[url.split('/api/v1/')[1]];
                return standIn ? standIn(() => realFetch(url, options)) : realFetch(url, options);
              };
              window.held = [];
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

    void release() {
        browser.onEachPage("window.standIns = {}; held.splice(0).forEach(go => go());");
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
