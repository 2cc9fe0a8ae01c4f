/** Counts of L-trominoes on roughly square rooms, as a product of four corners. */
@NullMarked
package dev.gridsolver.tiling.internal.quadrant;

import org.jspecify.annotations.NullMarked;
