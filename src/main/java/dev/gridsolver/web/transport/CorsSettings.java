package dev.gridsolver.web.transport;

import jakarta.validation.constraints.Pattern;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.http.HttpHeaders;
import org.springframework.validation.annotation.Validated;
import org.springframework.web.cors.CorsConfiguration;

/** The origins whose pages may call the API from a browser. With none, CORS is off. */
@Validated
@ConfigurationProperties(prefix = "gridsolver.cors", ignoreUnknownFields = false)
record CorsSettings(
        @DefaultValue
        List<
                        @Pattern(
                                regexp = "\\*|https?://[^/\\s]+/?",
                                message = "must be * or an origin such as https://app.example")
                        String>
                allowedOrigins) {
    CorsConfiguration rules() {
        CorsConfiguration rules = new CorsConfiguration();
        rules.setAllowedOrigins(allowedOrigins);
        rules.setAllowedMethods(List.of("GET", "POST"));
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.addExposedHeader(HttpHeaders.RETRY_AFTER);
        return rules;
    }
}
