package dev.gridsolver.http.validation;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.settings.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

/** Puts every JSON body through a {@link ShapeCheck} before it is bound. */
@ControllerAdvice
final class ShapeAdvice extends RequestBodyAdviceAdapter {

    private final JsonMapper json;
    private final Limits limits;
    private final Map<Type, Expected> shapes = new ConcurrentHashMap<>();

    ShapeAdvice(JsonMapper json, Limits limits) {
        this.json = json;
        this.limits = limits;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return type instanceof Class<?> request && request.isRecord();
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        byte[] body = message.getBody().readAllBytes();
        try (JsonParser parser = json.createParser(body)) {
            ShapeCheck.require(shapes.computeIfAbsent(type, request -> Expected.of(request, limits)), parser, body);
        } catch (JacksonException undecodable) {
            throw InvalidInputException.at("", "the body is not UTF-8");
        }
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return new ByteArrayInputStream(body);
            }

            /** None, so that a declared charset cannot make the binder read other text than the check did. */
            @Override
            public HttpHeaders getHeaders() {
                return HttpHeaders.EMPTY;
            }
        };
    }

    @Override
    public @Nullable Object handleEmptyBody(
            @Nullable Object body,
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        throw InvalidInputException.at("", "the body is empty, but must be a JSON object");
    }
}
