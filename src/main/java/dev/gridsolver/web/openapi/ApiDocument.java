package dev.gridsolver.web.openapi;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.web.problem.Problem;
import dev.gridsolver.web.problem.Problems;
import dev.gridsolver.web.reply.Reply;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.customizers.ServerBaseUrlCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.method.HandlerMethod;
import tools.jackson.databind.json.JsonMapper;

/** Completes every operation with its errors, its other forms, and a worked example from {@code openapi-examples.json}. */
@Component
final class ApiDocument implements OpenApiCustomizer, OperationCustomizer, ServerBaseUrlCustomizer {

    private static final String DESCRIPTION = """
            Exact answers to two grid puzzles. Rows run top to bottom; rows and columns count from 0. \
            The service keeps no state, so every POST is safe to retry. In an optional field, `null` or `[]` means \
            absent. Every error is `application/problem+json`. `GET /api/v1/limits` shows the limits in force.""";

    private static final String EVENTS = """
            With `Accept: text/event-stream`: `progress` events (`elapsedMs`, and the best value so far or a `fraction`), \
            then one `result` or `problem` event with the usual body. Closing the stream stops the work.""";

    /** The mistake for routes that read text. The others are named for the field that they spoil. */
    private static final String TEXT_MISTAKE = "text";

    private final JsonMapper json;
    private final Problems problems;
    private final Examples examples;

    /** {@code more} are further examples of the same route, by their titles. */
    private record Example(
            @Nullable Object request,
            @Nullable Object response,
            @Nullable Map<String, Example> more) {}

    private record Examples(
            Map<String, Example> operations, Map<String, Example> mistakes, Map<String, Object> problems) {}

    ApiDocument(JsonMapper json, Problems problems) throws IOException {
        this.json = json;
        this.problems = problems;
        SpringDocUtils.getConfig().addResponseWrapperToIgnore(Reply.class);
        examples =
                json.readValue(new ClassPathResource("openapi-examples.json").getContentAsByteArray(), Examples.class);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod route) {

        Content forms = answerOf(operation).getContent();
        answerOf(operation)
                .description("The answer."
                        + (forms.containsKey(Reply.SVG) ? " With `Accept: image/svg+xml`: its picture." : "")
                        + (forms.containsKey(Reply.EVENTS) ? " " + EVENTS : ""));
        return operation;
    }

    /** A path alone, since behind a gateway only the caller knows the scheme and the host. */
    @Override
    public String customize(String serverUrl, HttpRequest request) {
        String path = serverUrl.replaceFirst("^[^/]*//[^/]*", "");
        return path.isEmpty() ? "/" : path;
    }

    @Override
    public void customise(OpenAPI document) {
        document.info(new Info().title("grid-solver").version("1").description(DESCRIPTION));
        ModelConverters.getInstance().readAll(Problem.class).forEach(document.getComponents()::addSchemas);
        document.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .forEach(operation -> {
                    describeAnswer(operation);
                    describeErrors(operation);
                });
        putInReadingOrder(document);
    }

    /** Swagger UI keeps the document's order. That of the examples starts each puzzle with its main route. */
    private void putInReadingOrder(OpenAPI document) {
        List<String> order = List.copyOf(examples.operations().keySet());
        Comparator<PathItem> byExample = Comparator.comparingInt(path -> {
            int place = order.indexOf(path.readOperations().get(0).getOperationId());
            return place < 0 ? order.size() : place;
        });
        Paths paths = new Paths();
        document.getPaths().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(byExample))
                .forEach(path -> paths.addPathItem(path.getKey(), path.getValue()));
        List<String> tags = paths.values().stream()
                .map(path -> path.readOperations().get(0).getTags().get(0))
                .toList();
        document.paths(paths)
                .tags(document.getTags().stream()
                        .sorted(Comparator.comparingInt(tag -> tags.indexOf(tag.getName())))
                        .toList());
    }

    private void describeAnswer(Operation operation) {
        Example example = exampleOf(operation);
        if (operation.getRequestBody() != null && example.request() != null) {
            illustrate(usualForm(operation.getRequestBody().getContent()), example, Example::request);
        }
        Content forms = answerOf(operation).getContent();
        illustrate(usualForm(forms), example, Example::response);
        forms.replace(Reply.SVG, new MediaType().schema(new StringSchema()));
        forms.replace(Reply.EVENTS, new MediaType().schema(new StringSchema()));
    }

    private Example exampleOf(Operation operation) {
        return examples.operations().getOrDefault(operation.getOperationId(), new Example(null, null, null));
    }

    private static void illustrate(MediaType form, Example first, Function<Example, @Nullable Object> part) {
        if (first.more() == null) {
            illustrate(form, part.apply(first));
        } else {
            BiConsumer<String, Example> add = (title, example) ->
                    form.addExamples(title, new io.swagger.v3.oas.models.examples.Example().value(part.apply(example)));
            add.accept("a small one", first);
            first.more().forEach(add);
        }
    }

    private static void illustrate(MediaType form, @Nullable Object example) {
        if (example != null) {
            form.example(example);
        }
    }

    private static ApiResponse answerOf(Operation operation) {
        return Objects.requireNonNull(operation.getResponses().get("200"));
    }

    private static MediaType usualForm(Content forms) {
        return Objects.requireNonNull(forms.get(forms.containsKey(Reply.JSON) ? Reply.JSON : Reply.TEXT));
    }

    private void describeErrors(Operation operation) {
        Content forms = answerOf(operation).getContent();
        if (operation.getRequestBody() != null) {
            error(
                    operation,
                    "400",
                    "`invalid-input`: malformed, out of range or inconsistent; `errors` points at each fault.",
                    mistakeIn(exampleOf(operation).request()));
            error(operation, "408", "The body arrived too slowly.");
            error(operation, "413", "`body-too-large`.");
            if (operation.getRequestBody().getContent().containsKey(Reply.JSON)) {
                error(
                        operation,
                        "415",
                        "The body is not sent as `application/json`, or has a `Content-Encoding`.",
                        problems.describe(new HttpMediaTypeNotSupportedException("")));
            } else {
                error(operation, "415", "The body has a `Content-Encoding`.", Problem.encodedBody("gzip"));
            }
            // A replay has no search. A report holds its cases' problems, but reading a long text may meet the limit.
            if (forms.containsKey(Reply.EVENTS)
                    || !operation.getRequestBody().getContent().containsKey(Reply.JSON)) {
                error(operation, "422", "`time-limit` or `memory-limit`: valid, but too hard for these limits.");
            }
        } else if (operation.getParameters() != null) {
            error(
                    operation,
                    "400",
                    "`invalid-input`: a parameter is out of range.",
                    Problem.of(InvalidInputException.at("/cases", Words.outOfRange(0, 1, 1000))));
        }
        if (operation.getRequestBody() != null || operation.getParameters() != null) {
            error(operation, "503", "`busy`: there is no room now, or the service is stopping.")
                    .addHeaderObject(
                            HttpHeaders.RETRY_AFTER,
                            new Header().description("Seconds to wait").schema(new IntegerSchema()));
        }
        Exception noForm = new HttpMediaTypeNotAcceptableException(
                org.springframework.http.MediaType.parseMediaTypes(List.copyOf(forms.keySet())));
        error(operation, "406", "`Accept` allows none of the route's forms.", problems.describe(noForm));
    }

    /** The problem of a mistake that a request like this one can have. */
    private @Nullable Object mistakeIn(@Nullable Object request) {
        return examples.mistakes().entrySet().stream()
                .filter(mistake -> request instanceof Map<?, ?> fields
                        ? fields.containsKey(mistake.getKey())
                        : mistake.getKey().equals(TEXT_MISTAKE))
                .findFirst()
                .map(mistake -> mistake.getValue().response())
                .orElse(null);
    }

    private ApiResponse error(Operation operation, String status, String description) {
        return error(operation, status, description, examples.problems().get(status));
    }

    private ApiResponse error(Operation operation, String status, String description, @Nullable Object example) {
        MediaType problem = new MediaType().schema(new Schema<>().$ref("Problem"));
        // The document is written by another mapper, which would spell a record's fields in its own way.
        illustrate(problem, json.convertValue(example, Map.class));
        ApiResponse response = new ApiResponse()
                .description(description)
                .content(new Content().addMediaType("application/problem+json", problem));
        operation.getResponses().addApiResponse(status, response);
        return response;
    }
}
