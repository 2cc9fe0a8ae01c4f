package dev.gridsolver.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.RunningService;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds the served OpenAPI document to that of the last release, less its descriptions and examples. */
class ReleasedDocumentTest {
    private static final Path RELEASED = Path.of("src/test/resources/released/openapi-1.2.0.json");

    private final JsonNode released = JsonMapper.shared().readTree(RELEASED);
    private final JsonNode served = RunningService.shared().get("/v3/api-docs").json();

    @Test
    void everyRouteParameterAndFieldIsStillThere() {
        assertContains(served, released, "");
    }

    /** A generated client throws on a field of a response that it does not know. */
    @Test
    void onlyRequestsHaveGainedFields() {
        released.at("/components/schemas").forEachEntry((name, schema) -> {
            if (!name.matches("(?!Report|Case).*Request|PieceSpec")) {
                assertThat(served.at("/components/schemas/" + name + "/properties")
                                .propertyNames())
                        .as(name)
                        .containsExactlyInAnyOrderElementsOf(
                                schema.get("properties").propertyNames());
            }
        });
    }

    /** Arrays must be as long as they were, so no field has become required and no method has gained a parameter. */
    private static void assertContains(JsonNode now, JsonNode before, String pointer) {
        if (before.isObject()) {
            before.forEachEntry((name, value) -> assertContains(now.path(name), value, pointer + "/" + name));
        } else if (before.isArray()) {
            assertThat(now.size()).as(pointer).isEqualTo(before.size());
            for (int index = 0; index < before.size(); index++) {
                assertContains(now.path(index), before.get(index), pointer + "/" + index);
            }
        } else {
            assertThat(now).as(pointer).isEqualTo(before);
        }
    }
}
