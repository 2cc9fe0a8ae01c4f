/** Counts domino tilings in polynomial time. */
@NullMarked
package dev.gridsolver.tiling.count.determinant;

import org.jspecify.annotations.NullMarked;
