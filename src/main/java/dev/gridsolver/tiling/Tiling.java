package dev.gridsolver.tiling;

import java.util.List;

/** The pieces of one tiling or packing. */
public record Tiling(List<Placement> placements) {
    public int coveredCells() {
        return placements.stream()
                .mapToInt(placement -> placement.cells().length)
                .sum();
    }
}
