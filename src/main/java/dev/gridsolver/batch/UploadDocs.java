package dev.gridsolver.batch;

import dev.gridsolver.http.reply.Reply;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.BooleanSchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import java.util.List;
import java.util.Objects;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Describes a {@link JudgeUpload} in the OpenAPI document: a text box or a file, and the query parameters. */
@Component
final class UploadDocs implements OperationCustomizer, OpenApiCustomizer {

    private static final String FORM = "JudgeFile";

    UploadDocs() {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(JudgeUpload.class);
    }

    @Override
    public void customise(OpenAPI document) {
        ObjectSchema form = new ObjectSchema();
        form.addProperty(UploadReader.PART, new StringSchema().format("binary")).addRequiredItem(UploadReader.PART);
        form.addProperty(
                UploadReader.OUTPUT,
                new StringSchema().format("binary").description("For a report: a program's output for that input"));
        document.getComponents().addSchemas(FORM, form);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        if (operation.getOperationId().endsWith("Tests")) {
            return operation
                    .addParametersItem(new QueryParameter()
                            .name("seed")
                            .description("Picks the file, from 0 to 2^53-1; by default 1")
                            .schema(new IntegerSchema().format("int64")))
                    .addParametersItem(new QueryParameter()
                            .name("cases")
                            .description("From 1 to 1,000; by default as many as the judge has")
                            .schema(new IntegerSchema()));
        } else if (!List.of(route.getMethod().getParameterTypes()).contains(JudgeUpload.class)) {
            return operation;
        }
        // That text is not a form goes without saying. But openapi-generator skips a schema that only forms refer to,
        // and its Java client, which imports it all the same, then does not compile. An inline form fares no better,
        // and with the form first, Swagger UI would open on an empty file picker rather than on the example.
        Schema<?> text = new StringSchema().not(new Schema<>().$ref(FORM));
        operation.requestBody(new RequestBody()
                .required(true)
                .description("The judge's input, as the body under any content type, or as an uploaded file.")
                .content(new Content()
                        .addMediaType(Reply.TEXT, new MediaType().schema(text))
                        .addMediaType("multipart/form-data", new MediaType().schema(new Schema<>().$ref(FORM)))));
        operation.addParametersItem(new QueryParameter()
                .name(UploadReader.TIME_LIMIT)
                .description("The time limit for the whole text; by default 10,000")
                .schema(new IntegerSchema()));
        if (Objects.requireNonNull(operation.getResponses().get("200"))
                .getContent()
                .containsKey(Reply.JSON)) {
            operation.addParametersItem(new QueryParameter()
                    .name(UploadReader.SOLVE)
                    .description("False only reads the text")
                    .schema(new BooleanSchema()._default(true)));
            operation.addParametersItem(new QueryParameter()
                    .name(UploadReader.SUMMARY)
                    .description("True adds `summary`: the smallest wrong case, and warnings")
                    .schema(new BooleanSchema()._default(false)));
        }
        return operation;
    }
}
