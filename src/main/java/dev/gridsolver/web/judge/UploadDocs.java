package dev.gridsolver.web.judge;

import dev.gridsolver.web.reply.Reply;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.RequestBody;
import java.util.List;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Describes a {@link JudgeUpload} in the OpenAPI document: a text box, or files. */
@Component
final class UploadDocs implements OperationCustomizer, OpenApiCustomizer {

    private static final String FORM = "JudgeFile";
    private static final String MULTIPART = "multipart/form-data";

    UploadDocs() {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(JudgeUpload.class);
    }

    @Override
    public void customise(OpenAPI document) {
        document.getComponents().addSchemas(FORM, form());
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        if (!List.of(route.getMethod().getParameterTypes()).contains(JudgeUpload.class)) {
            return operation;
        }
        RequestBody body = new RequestBody().required(true).content(new Content());
        if (operation.getOperationId().startsWith("check")) {
            // A generated client sends only a route's first form, so this is the route by which it can upload an
            // output.
            Schema<?> files = form().addRequiredItem(UploadReader.OUTPUT);
            body.getContent().addMediaType(MULTIPART, new MediaType().schema(files));
        } else {
            // That text is not a form goes without saying. But openapi-generator skips a schema that only forms refer
            // to,
            // and its Java client, which imports it all the same, then does not compile.
            Schema<?> text = new StringSchema().not(new Schema<>().$ref(FORM));
            body.description("The judge's input, as the body under any content type, or as an uploaded file.")
                    .getContent()
                    .addMediaType(Reply.TEXT, new MediaType().schema(text))
                    .addMediaType(MULTIPART, new MediaType().schema(new Schema<>().$ref(FORM)));
        }
        return operation.requestBody(body);
    }

    private static Schema<?> form() {
        ObjectSchema form = new ObjectSchema();
        form.addProperty(UploadReader.FILE, new StringSchema().format("binary").description("The judge's input"));
        form.addProperty(
                UploadReader.OUTPUT,
                new StringSchema().format("binary").description("For a verdict: a program's output for that input"));
        return form.addRequiredItem(UploadReader.FILE);
    }
}
