package dev.gridsolver.web.reply;

import dev.gridsolver.budget.Progress;
import dev.gridsolver.budget.Watcher;
import dev.gridsolver.web.admission.Arrival;
import dev.gridsolver.web.admission.Loan;
import dev.gridsolver.web.admission.Requester;
import dev.gridsolver.web.admission.Traffic;
import dev.gridsolver.web.problem.Problems;
import dev.gridsolver.web.transport.HangUpProtocol;
import jakarta.servlet.http.HttpServletRequest;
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

/** Chooses the form of a {@link Reply}, lets its work be done, and writes the result in that form. */
@Component
final class ReplyWriter implements HandlerMethodReturnValueHandler, WebMvcConfigurer {

    /** A solve stops early enough to leave this much of its time limit for each cell of its picture. */
    private static final long NANOS_TO_DRAW_A_CELL = 5000;

    private final Negotiation negotiation = new Negotiation();
    private final Map<Method, List<MediaType>> formsByRoute = new ConcurrentHashMap<>();
    private final JsonMapper json;
    private final Traffic traffic;
    private final Problems problems;

    private record HttpRequester(
            HttpServletRequest request,
            @Override long askedAt,
            @Override long timeToReply,
            Watcher watcher) implements Requester {
        @Override
        public void requirePresent() {
            HangUpProtocol.requireCaller(request);
        }

        @Override
        public void report(Progress progress) {
            watcher.report(progress);
        }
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
        HttpServletRequest caller = Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class));
        long askedAt = Arrival.moment();
        Loan memory = traffic.borrow(form.equals(Reply.SVG) ? 2 * reply.bytes() : reply.bytes(), askedAt);
        try (memory) {
            if (form.equals(Reply.EVENTS)) {
                EventStream events = new EventStream(response, json, reply.measure());
                events.follow(
                        () -> reply.work().apply(new HttpRequester(caller, askedAt, 0, events::report)), problems);
            } else {
                long timeToDraw = form.equals(Reply.SVG) ? reply.cellsDrawn() * NANOS_TO_DRAW_A_CELL : 0;
                write(reply, form, new HttpRequester(caller, askedAt, timeToDraw, Watcher.NONE), response);
            }
            // Tomcat would end the body only after the servlet returns, and a shutdown does not wait for that.
            response.getOutputStream().close();
        }
    }

    private <T> void write(Reply<T> reply, String form, Requester requester, HttpServletResponse response)
            throws IOException {
        T answer = reply.work().apply(requester);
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
