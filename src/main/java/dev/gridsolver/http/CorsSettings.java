package dev.gridsolver.http;

import jakarta.validation.constraints.Pattern;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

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
                allowedOrigins) {}
