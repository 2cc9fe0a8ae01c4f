package dev.gridsolver.web;

import dev.gridsolver.settings.Limits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Shows the limits in force. */
@RestController
@Tag(name = "Service", description = "What this instance allows")
class LimitsController {

    private final Limits limits;

    LimitsController(Limits limits) {
        this.limits = limits;
    }

    @Operation(
            summary = "The limits in force",
            description = "Each is a setting under `gridsolver.limits`. The solver slots and the memory of one solve"
                    + " follow from the instance's cores and heap, unless they are set.")
    @GetMapping(path = "/api/v1/limits", produces = MediaType.APPLICATION_JSON_VALUE)
    Limits getLimits() {
        return limits;
    }
}
