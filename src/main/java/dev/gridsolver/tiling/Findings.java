package dev.gridsolver.tiling;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Different tilings, or none and the reason why. */
public record Findings(List<Tiling> tilings, @Nullable Reason reason) {
    public Finding first() {
        return new Finding(tilings.isEmpty() ? null : tilings.get(0), reason);
    }
}
