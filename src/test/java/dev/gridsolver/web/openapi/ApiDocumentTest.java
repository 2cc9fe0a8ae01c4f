package dev.gridsolver.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ApiDocumentTest {

    private static final Path COMMITTED = Path.of("docs/openapi.json");

    private final RunningService service = RunningService.shared();
    private final JsonNode document = service.get("/v3/api-docs").json();

    /** {@code ./mvnw test -Dtest=ApiDocumentTest -Dopenapi.update} rewrites the file. */
    @Test
    void theCommittedDocumentIsTheServedOne() throws IOException {
        JsonMapper json = JsonMapper.shared();
        JsonNode served = json.readTree(document.toString());
        if (System.getProperty("openapi.update") != null) {
            Files.writeString(COMMITTED, served.toPrettyString() + "\n");
        }
        assertThat(served).as("served, against " + COMMITTED).isEqualTo(json.readTree(COMMITTED));
    }

    @Test
    void everyExampleGetsItsDocumentedAnswer() {
        int posted = 0;
        for (Map.Entry<String, JsonNode> path : document.get("paths").properties()) {
            JsonNode post = path.getValue().path("post");
            if (post.isMissingNode() || path.getKey().endsWith("/check")) {
                continue;
            }
            Map.Entry<String, JsonNode> request = usualForm(post.at("/requestBody/content"));
            Map.Entry<String, JsonNode> response = usualForm(post.at("/responses/200/content"));
            List<JsonNode> answers = examples(response);
            for (int index = 0; index < answers.size(); index++, posted++) {
                Answer answer = service.post(
                        path.getKey().substring("/api/v1/".length()),
                        text(examples(request).get(index)),
                        "Content-Type",
                        request.getKey(),
                        "Accept",
                        response.getKey());

                assertThat(answer.contentType()).as(path.getKey()).isEqualTo(response.getKey());
                // Which of several best packings comes is not promised.
                String pieces = index == 0 ? "^$" : "\"tiling\":\\{.*]}]},";
                assertThat(answer.text()
                                .replaceAll("\"elapsedMs\":\\d+", "\"elapsedMs\":0")
                                .replaceAll(pieces, ""))
                        .isEqualTo(text(answers.get(index)).replaceAll(pieces, ""));
            }
        }

        assertThat(posted).isEqualTo(21);
    }

    @Test
    void everyRoutesExampleProblemsAreOnesThatItGives() throws IOException {
        JsonNode mistakes = JsonMapper.shared()
                .readTree(new ClassPathResource("openapi-examples.json").getContentAsByteArray())
                .get("mistakes");
        for (Map.Entry<String, JsonNode> path : document.get("paths").properties()) {
            JsonNode post = path.getValue().path("post");
            if (post.isMissingNode() || path.getKey().endsWith("/check")) {
                continue;
            }
            String route = path.getKey().substring("/api/v1/".length());
            Map.Entry<String, JsonNode> request = usualForm(post.at("/requestBody/content"));
            Object spoiled = mistakes.at("/text/request").asString();
            String[] unreadable = {"Content-Encoding", "gzip"};
            if (examples(request).get(0) instanceof ObjectNode fields) {
                String grid = fields.has("grid") ? "grid" : "board";
                spoiled = fields.deepCopy()
                        .set(grid, mistakes.get(grid).get("request"))
                        .without(List.of("width", "height"));
                unreadable = new String[] {"Content-Type", "text/plain"};
            }

            assertDocumented(post, service.post(route, spoiled), 400);
            assertDocumented(post, service.post(route, example(request), "Accept", "image/png"), 406);
            assertDocumented(post, service.post(route, example(request), unreadable), 415);
            post.get("responses").forEachEntry((status, response) -> {
                if (!status.equals("200")) {
                    assertThat(usualForm(response.get("content"))
                                    .getValue()
                                    .at("/example/status")
                                    .asString())
                            .as(route)
                            .isEqualTo(status);
                }
            });
        }
    }

    @Test
    void theExamplesOfTheCatalogueAndTheLimitsAreTrue() {
        List<String> fromThisMachine = List.of("solverSlots", "solveMemoryBytes");
        ObjectNode limits = (ObjectNode) service.get("/api/v1/limits").json();
        assertThat(exampleOfGet("/api/v1/limits").without(fromThisMachine)).isEqualTo(limits.without(fromThisMachine));

        JsonNode catalogue = service.get("/api/v1/tilings/pieces").json();
        for (String part : List.of("pieces", "sets")) {
            assertThat(catalogue.get(part))
                    .containsAll(exampleOfGet("/api/v1/tilings/pieces").required(part));
        }
    }

    @Test
    void theExamplesOfTestFilesAreTrue() {
        for (String path : List.of("/api/v1/bricks/judge/tests", "/api/v1/tilings/judge/tests")) {
            JsonNode get = document.get("paths").get(path).get("get");

            assertThat(service.get(path + "?cases=2").text())
                    .isEqualTo(example(usualForm(get.at("/responses/200/content"))));
            assertDocumented(get, service.get(path + "?cases=0"), 400);
        }
    }

    @Test
    void everyOperationHasADescriptionAndDocumentedErrors() {
        assertThat(document.get("paths").values())
                .hasSize(22)
                .flatMap(JsonNode::values)
                .allSatisfy(operation -> {
                    JsonNode described = (JsonNode) operation;
                    assertThat(described.path("description").asString("")).isNotBlank();
                    assertThat(described.get("responses").toString()).contains("#/components/schemas/Problem");
                });
    }

    private ObjectNode exampleOfGet(String path) {
        return (ObjectNode) usualForm(document.get("paths").get(path).at("/get/responses/200/content"))
                .getValue()
                .required("example");
    }

    private static void assertDocumented(JsonNode operation, Answer answer, int status) {
        assertThat(answer.json())
                .as(operation.get("operationId").asString())
                .isEqualTo(usualForm(operation.at("/responses/" + status + "/content"))
                        .getValue()
                        .get("example"));
    }

    private static Map.Entry<String, JsonNode> usualForm(JsonNode content) {
        return content.properties().iterator().next();
    }

    private static String example(Map.Entry<String, JsonNode> form) {
        return text(examples(form).get(0));
    }

    private static List<JsonNode> examples(Map.Entry<String, JsonNode> form) {
        return form.getValue().has("example")
                ? List.of(form.getValue().get("example"))
                : form.getValue()
                        .required("examples")
                        .valueStream()
                        .map(named -> named.get("value"))
                        .toList();
    }

    private static String text(JsonNode example) {
        return example.isString() ? example.asString() : example.toString();
    }
}
