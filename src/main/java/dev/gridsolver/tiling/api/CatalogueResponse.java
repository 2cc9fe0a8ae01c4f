package dev.gridsolver.tiling.api;

import dev.gridsolver.tiling.Catalogue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The answer of {@code tilings/pieces}. */
record CatalogueResponse(List<NamedShape> pieces, List<NamedSet> sets) {

    static final CatalogueResponse ALL = new CatalogueResponse(
            Catalogue.SHAPES.entrySet().stream()
                    .map(shape ->
                            new NamedShape(shape.getKey(), shape.getValue().picture()))
                    .toList(),
            Catalogue.SETS.entrySet().stream()
                    .map(set -> new NamedSet(set.getKey(), set.getValue()))
                    .toList());

    record NamedShape(
            String name,

            @Schema(description = "Rows of `#` (part of the piece) and `.`")
            List<String> shape) {}

    record NamedSet(String name, List<String> members) {}
}
