package dev.gridsolver.http.reply;

import dev.gridsolver.capacity.Loan;
import dev.gridsolver.capacity.Traffic;
import dev.gridsolver.http.problem.Problems;
import dev.gridsolver.search.Watcher;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

/** Does a {@link Reply}'s work and writes its answer in the form that the caller asked for, all on the request's thread. */
@Component
final class ReplyWriter implements HandlerMethodReturnValueHandler, WebMvcConfigurer {

    private final Negotiation negotiation = new Negotiation();
    private final Map<Method, List<MediaType>> formsByRoute = new ConcurrentHashMap<>();
    private final JsonMapper json;
    private final Traffic traffic;
    private final Problems problems;

    ReplyWriter(JsonMapper json, Traffic traffic, Problems problems) {
        this.json = json;
        this.traffic = traffic;
        this.problems = problems;
    }

    @Override
    public void addReturnValueHandlers(List<HandlerMethodReturnValueHandler> handlers) {
        handlers.add(this);
    }

    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer configurer) {
        configurer.strategies(List.of(negotiation));
    }

    @Override
    public boolean supportsReturnType(MethodParameter returnType) {
        return returnType.getParameterType() == Reply.class;
    }

    @Override
    public void handleReturnValue(
            @Nullable Object value,
            MethodParameter returnType,
            ModelAndViewContainer container,
            NativeWebRequest request)
            throws IOException, HttpMediaTypeNotAcceptableException {
        container.setRequestHandled(true);
        List<MediaType> forms = formsByRoute.computeIfAbsent(
                Objects.requireNonNull(returnType.getMethod()),
                route -> MediaType.parseMediaTypes(
                        List.of(route.getAnnotation(PostMapping.class).produces())));
        String form = negotiation.choose(forms, request).toString();
        Reply<?> reply = (Reply<?>) Objects.requireNonNull(value);
        Loan memory = traffic.borrow(reply.bytes());
        try (memory) {
            write(reply, form, Objects.requireNonNull(request.getNativeResponse(HttpServletResponse.class)));
        }
    }

    private <T> void write(Reply<T> reply, String form, HttpServletResponse response) throws IOException {
        if (form.equals(Reply.EVENTS)) {
            new EventStream(response, json, problems).follow(reply.work());
            return;
        }
        T answer = reply.work().apply(Watcher.NONE);
        response.setContentType(form);
        switch (form) {
            case Reply.TEXT ->
                response.getOutputStream().write(String.valueOf(answer).getBytes(StandardCharsets.US_ASCII));
            case Reply.SVG -> {
                try (Svg svg = new Svg(response.getOutputStream())) {
                    Objects.requireNonNull(reply.picture()).draw(answer, svg);
                }
            }
            default -> json.writeValue(response.getOutputStream(), answer);
        }
    }
}
