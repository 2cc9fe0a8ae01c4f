package dev.gridsolver.web.transport;

import dev.gridsolver.settings.HeapPlan;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.problem.Problem;
import dev.gridsolver.web.problem.Problems;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.actuate.autoconfigure.web.server.ManagementServerProperties;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.support.AbstractApplicationContext;
import org.springframework.context.support.DefaultLifecycleProcessor;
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

    /** Tomcat looks for late bodies once a second, and must find one before it drops the connection as silent. */
    private static final int TIME_TO_NOTICE_MS = 2000;

    @Bean
    Uploads uploads(MeterRegistry metrics) {
        Uploads uploads = new Uploads(HeapPlan.ofThisJvm().uploadBytes(), System::nanoTime);
        Gauge.builder("gridsolver.uploads", uploads::usedBytes)
                .baseUnit("bytes")
                .description("Memory of the bodies still arriving, and of their connections")
                .register(metrics);
        return uploads;
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> readingWithoutThreads() {
        return factory -> {
            factory.addEngineValves(new UploadValve());
            factory.setProtocol(HangUpProtocol.class.getName());
        };
    }

    @Bean
    WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> timeouts(Limits limits, ResponseSettings responses) {
        long silenceMs = (long) Math.max(limits.bodyTimeoutMs(), responses.timeoutMs()) + TIME_TO_NOTICE_MS;
        return factory -> factory.addConnectorCustomizers(connector -> {
            if (connector.getProtocolHandler() instanceof AbstractHttp11Protocol<?> http) {
                http.setConnectionTimeout(
                        (int) Math.min(Integer.MAX_VALUE, Math.max(http.getConnectionTimeout(), silenceMs)));
                // A caller that asks first is refused an oversized body before it sends it.
                http.setContinueResponseTiming(ContinueResponseTiming.ON_REQUEST_BODY_READ.toString());
            }
        });
    }

    /** Spring Boot would open a separate port for the actuator on every interface, whatever {@code server.address} says. */
    @Bean
    InitializingBean actuatorAddress(ServerProperties server, ObjectProvider<ManagementServerProperties> separatePort) {
        return () -> separatePort.ifAvailable(management -> {
            if (management.getAddress() == null) {
                management.setAddress(server.getAddress());
            }
        });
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
        CorsConfiguration rules = settings.rules();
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
