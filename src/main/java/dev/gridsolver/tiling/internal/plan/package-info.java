/** The puzzle made ready: cells, placements, rooms, cell order and symmetries. */
@NullMarked
package dev.gridsolver.tiling.internal.plan;

import org.jspecify.annotations.NullMarked;
