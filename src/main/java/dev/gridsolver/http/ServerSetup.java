package dev.gridsolver.http;

import dev.gridsolver.http.problem.Problem;
import dev.gridsolver.http.problem.Problems;
import dev.gridsolver.settings.Limits;
import java.util.List;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.support.AbstractApplicationContext;
import org.springframework.context.support.DefaultLifecycleProcessor;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.CorsFilter;

/** The parts of the server's set-up that follow from the settings. */
@Configuration(proxyBeanMethods = false)
class ServerSetup {

    private static final long TIME_TO_ANSWER_MS = 5000;

    @Bean
    TomcatConnectorCustomizer uploadTimeout(Limits limits) {
        return connector -> {
            if (connector.getProtocolHandler() instanceof AbstractHttp11Protocol<?> http) {
                http.setDisableUploadTimeout(false);
                http.setConnectionUploadTimeout(limits.bodyTimeoutMs());
                // A caller that asks first is refused an oversized body before it sends it.
                http.setContinueResponseTiming(ContinueResponseTiming.ON_REQUEST_BODY_READ.toString());
            }
        };
    }

    /** A shutdown waits as long as the longest solve may take. */
    @Bean(AbstractApplicationContext.LIFECYCLE_PROCESSOR_BEAN_NAME)
    DefaultLifecycleProcessor patientShutdown(Limits limits) {
        DefaultLifecycleProcessor processor = new DefaultLifecycleProcessor();
        processor.setTimeoutPerShutdownPhase(limits.maxTimeLimitMs() + TIME_TO_ANSWER_MS);
        return processor;
    }

    /** A filter, so that a browser may also read the refusals that never reach a controller. */
    @Bean
    FilterRegistrationBean<CorsFilter> cors(CorsSettings settings, Problems problems) {
        CorsConfiguration rules = new CorsConfiguration();
        rules.setAllowedOrigins(settings.allowedOrigins());
        rules.setAllowedMethods(List.of("GET", "POST"));
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.addExposedHeader(HttpHeaders.RETRY_AFTER);
        CorsFilter filter = new CorsFilter(request -> rules);
        filter.setCorsProcessor(new DefaultCorsProcessor() {
            @Override
            protected void rejectRequest(ServerHttpResponse response) {
                problems.send(
                        Problem.ofStatus(HttpStatus.FORBIDDEN.value(), "this origin or method is not allowed by CORS"),
                        ((ServletServerHttpResponse) response).getServletResponse());
            }
        });
        FilterRegistrationBean<CorsFilter> registration = new FilterRegistrationBean<>(filter);
        registration.setEnabled(!settings.allowedOrigins().isEmpty());
        registration.setOrder(BodyFilter.ORDER - 1);
        registration.addUrlPatterns("/api/*");
        return registration;
    }
}
