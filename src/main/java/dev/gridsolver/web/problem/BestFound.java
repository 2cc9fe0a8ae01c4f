package dev.gridsolver.web.problem;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The best answer that a search for drops had when a limit ended it. */
@Schema(description = "The best drops found before a limit ended the search; not proven least.")
public record BestFound(int remainingBricks, List<Integer> drops) {}
