/** The methods that work on a room's exact cover matrix: backtracking, beam search and the linear relaxation. */
@NullMarked
package dev.gridsolver.tiling.internal.cover;

import org.jspecify.annotations.NullMarked;
