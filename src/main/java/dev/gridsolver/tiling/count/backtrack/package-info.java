/** Counts by backtracking on bitboards. */
@NullMarked
package dev.gridsolver.tiling.count.backtrack;

import org.jspecify.annotations.NullMarked;
