package dev.gridsolver.web.transport;

import jakarta.validation.constraints.Min;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/** How long one response may wait for its reader, in all. */
@Validated
@ConfigurationProperties(prefix = "gridsolver.response", ignoreUnknownFields = false)
record ResponseSettings(@DefaultValue("10000") @Min(1) int timeoutMs) {}
