/** Counts by the corner transfer matrix. */
@NullMarked
package dev.gridsolver.tiling.count.quadrant;

import org.jspecify.annotations.NullMarked;
