/** Finds a tiling from its rank. */
@NullMarked
package dev.gridsolver.tiling.count.rank;

import org.jspecify.annotations.NullMarked;
