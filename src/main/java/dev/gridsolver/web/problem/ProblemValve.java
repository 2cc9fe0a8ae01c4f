package dev.gridsolver.web.problem;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import org.apache.catalina.Context;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Gives the problem form to errors that never reach a controller, such as a malformed address, in place of HTML. */
final class ProblemValve extends ErrorReportValve {

    private final JsonMapper json = JsonMapper.builder()
            .changeDefaultPropertyInclusion(include -> include.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        int status = response.getStatus();
        if (status < HttpStatus.BAD_REQUEST.value()
                || response.getContentWritten() > 0
                || !response.setErrorReported()) {
            return;
        }
        try {
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            Writer body = response.getReporter();
            if (body != null) {
                body.write(json.writeValueAsString(Problem.ofStatus(status, explain(status))));
                response.finishResponse();
            }
        } catch (IOException gone) {
            getContainer().getLogger().debug("The caller left before its problem response");
        }
    }

    private static String explain(int status) {
        return switch (status) {
            case HttpServletResponse.SC_BAD_REQUEST ->
                "the request is not well-formed HTTP: check its address, headers and length";
            case HttpServletResponse.SC_NOT_FOUND -> "there is no such route";
            case HttpServletResponse.SC_INTERNAL_SERVER_ERROR -> Problems.OWN_FAULT;
            default -> "the request cannot be served as it is";
        };
    }

    /** Runs after Spring Boot's set-up, and takes the place of the valves that it and Tomcat would install. */
    @Component
    static final class Installer implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {

        @Override
        public void customize(ConfigurableTomcatWebServerFactory factory) {
            factory.addContextCustomizers(Installer::replaceValve);
        }

        private static void replaceValve(Context context) {
            StandardHost host = (StandardHost) context.getParent();
            Arrays.stream(host.getPipeline().getValves())
                    .filter(ErrorReportValve.class::isInstance)
                    .forEach(host.getPipeline()::removeValve);
            host.setErrorReportValveClass(ProblemValve.class.getName());
            host.getPipeline().addValve(new ProblemValve());
        }
    }
}
