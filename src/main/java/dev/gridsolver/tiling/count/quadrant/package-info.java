/** Counts of L-trominoes on roughly square boards, as a product of four corners. */
@NullMarked
package dev.gridsolver.tiling.count.quadrant;

import org.jspecify.annotations.NullMarked;
