package dev.gridsolver.web.problem;

import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.web.admission.BusyException;
import dev.gridsolver.web.admission.Requester;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import tools.jackson.databind.json.JsonMapper;

/** Turns every failure into a problem response. Only the service's own faults are logged. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class Problems implements HandlerExceptionResolver {

    static final String OWN_FAULT = "the service failed; its log has the cause";

    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final String RETRY_AFTER_SECONDS = "1";

    private final JsonMapper json;
    private final MeterRegistry metrics;

    Problems(JsonMapper json, MeterRegistry metrics) {
        this.json = json;
        this.metrics = metrics;
        // A rate over a counter that appears with its first event would miss that event.
        Stream.of("invalid-input", "body-too-large", "busy").forEach(this::refusals);
    }

    @Override
    public ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (!Requester.hasLeft(failure)) {
            Problem problem = describe(failure);
            if (failure instanceof ErrorResponse error) {
                error.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
            }
            send(problem, response);
        }
        return new ModelAndView();
    }

    public Problem describe(Exception failure) {
        if (failure instanceof ProblemException known) {
            return known.problem();
        } else if (failure instanceof InvalidInputException invalid) {
            return Problem.of(invalid);

        } else if (failure instanceof LimitReachedException limit) {
            return Problem.of(limit);
        } else if (failure instanceof BusyException) {
            return Problem.busy(String.valueOf(failure.getMessage()));
        } else if (failure instanceof HttpMessageNotReadableException) {
            // A body that is there is read by the request binder, which has words of its own.
            return Problem.ofStatus(HttpStatus.BAD_REQUEST.value(), "the body is empty, but must be a JSON object");
        } else if (failure instanceof InvalidParameterException) {
            return Problem.ofStatus(HttpStatus.BAD_REQUEST.value(), "the query string is malformed");
        } else if (failure instanceof ErrorResponse error
                && error.getStatusCode().is4xxClientError()) {
            return Problem.ofStatus(error.getStatusCode().value(), explain(error));
        }
        LOG.error("A request failed", failure);
        return Problem.ofStatus(HttpStatus.INTERNAL_SERVER_ERROR.value(), OWN_FAULT);
    }

    /** Sends the problem, unless a response has already begun or the caller has left. */
    public void send(Problem problem, HttpServletResponse response) {
        if (response.isCommitted()) {
            return;
        }
        if (problem.type().startsWith(Problem.TYPE_PREFIX)
                && problem.status() != HttpStatus.UNPROCESSABLE_CONTENT.value()) {
            refusals(problem.type().substring(Problem.TYPE_PREFIX.length())).increment();
        }
        byte[] body = json.writeValueAsBytes(problem);
        response.resetBuffer();
        response.setStatus(problem.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (problem.status() == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            response.setHeader(HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS);
        }
        try {
            response.getOutputStream().write(body);
            // Set only now, since a write that reaches a known length closes the request, whose body may be unread.
            response.setContentLength(body.length);
            response.flushBuffer();
        } catch (IOException gone) {
            LOG.debug("The caller left before its problem response");
        }
    }

    private Counter refusals(String reason) {
        return metrics.counter("gridsolver.refusals", "reason", reason);
    }

    private static String explain(ErrorResponse error) {
        if (error instanceof HttpMediaTypeNotSupportedException) {
            return "this route reads JSON: send the header \"Content-Type: application/json\"";
        } else if (error instanceof HttpMediaTypeNotAcceptableException refused) {
            return "the Accept header allows none of this route's forms " + refused.getSupportedMediaTypes();
        } else if (error instanceof HttpRequestMethodNotSupportedException refused) {
            return "this route takes " + refused.getSupportedHttpMethods() + ", not "
                    + Words.shortened(refused.getMethod());
        }
        return error.getStatusCode().isSameCodeAs(HttpStatus.NOT_FOUND)
                ? "there is no such route; /swagger-ui.html lists them"
                : "the request cannot be served as it is";
    }
}
