package dev.gridsolver.web.admission;

import jakarta.validation.constraints.Min;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How solves use the machine. These are no limits on a request, so {@code GET limits} does not show them.
 *
 * @param maxThreads the threads of one solve; 0 stands for the number of cores
 */
@Validated
@ConfigurationProperties(prefix = "gridsolver.solver", ignoreUnknownFields = false)
record SolverSettings(@DefaultValue("0") @Min(1) int maxThreads) {
    SolverSettings {
        if (maxThreads == 0) {
            maxThreads = Runtime.getRuntime().availableProcessors();
        }
    }
}
