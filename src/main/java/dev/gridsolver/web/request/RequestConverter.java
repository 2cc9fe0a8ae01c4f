package dev.gridsolver.web.request;

import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.admission.Arrival;
import dev.gridsolver.web.admission.Traffic;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.stereotype.Component;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.type.LogicalType;

/** Has Spring read every request record with a {@link RequestBinder}, and a Jackson that converts nothing. */
@Component
final class RequestConverter extends AbstractHttpMessageConverter<Record> {

    private final JsonMapper strict;
    private final Limits limits;
    private final Traffic traffic;

    RequestConverter(JsonMapper json, Limits limits, Traffic traffic) {
        super(MediaType.APPLICATION_JSON);
        this.limits = limits;
        this.traffic = traffic;
        strict = json.rebuild()
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
                .build();
    }

    <R extends Record> R read(Class<R> request, byte[] body) {
        return traffic.parse(body.length, Arrival.moment(), () -> RequestBinder.bind(request, body, strict, limits));
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type.isRecord();
    }

    @Override
    protected Record readInternal(Class<? extends Record> request, HttpInputMessage message) throws IOException {
        return read(request, message.getBody().readAllBytes());
    }

    @Override
    protected boolean canWrite(@Nullable MediaType form) {
        return false;
    }

    @Override
    protected void writeInternal(Record answer, HttpOutputMessage message) {
        throw new UnsupportedOperationException("this converter only reads");
    }
}
