package dev.gridsolver.http.reply;

import dev.gridsolver.capacity.Loan;
import dev.gridsolver.capacity.Traffic;
import dev.gridsolver.capacity.internal.Arrival;
import dev.gridsolver.http.internal.BestSoFar;
import dev.gridsolver.http.problem.Problems;
import dev.gridsolver.search.Progress;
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
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

/** Gives a {@link Reply}'s call the watcher that suits the form asked for, and writes the result in that form. */
@Component
final class ReplyWriter implements HandlerMethodReturnValueHandler, WebMvcConfigurer {

    private final Negotiation negotiation = new Negotiation();
    private final Map<Method, List<MediaType>> formsByRoute = new ConcurrentHashMap<>();
    private final JsonMapper json;
    private final Traffic traffic;
    private final Problems problems;

    private record Unwatched(@Override long askedAt) implements Watcher {
        @Override
        public void report(Progress progress) {}
    }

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
                route -> MediaType.parseMediaTypes(List.of(
                        Objects.requireNonNull(AnnotatedElementUtils.findMergedAnnotation(route, RequestMapping.class))
                                .produces())));
        String form = negotiation.choose(forms, request).toString();
        Reply<?> reply = (Reply<?>) Objects.requireNonNull(value);
        HttpServletResponse response = Objects.requireNonNull(request.getNativeResponse(HttpServletResponse.class));
        long askedAt = Arrival.moment();
        Loan memory = traffic.borrow(form.equals(Reply.SVG) ? 2 * reply.bytes() : reply.bytes(), askedAt);
        try (memory) {
            if (form.equals(Reply.EVENTS)) {
                new EventStream(response, json, problems, returnType.getMethodAnnotation(BestSoFar.class), askedAt)
                        .follow(reply.work());
            } else {
                write(reply, form, new Unwatched(askedAt), response);
            }
            // Tomcat would end the body only after the servlet returns, and a shutdown does not wait for that.
            response.getOutputStream().close();
        }
    }

    private <T> void write(Reply<T> reply, String form, Watcher watcher, HttpServletResponse response)
            throws IOException {
        T answer = reply.work().apply(watcher);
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
