/** A puzzle written out as an exact cover matrix, and prices for its rows. */
@NullMarked
package dev.gridsolver.tiling.internal.matrix;

import org.jspecify.annotations.NullMarked;
