/** Finds the best solution of a model, or proves that it has none. */
@NullMarked
package dev.gridsolver.tiling.optimize;

import org.jspecify.annotations.NullMarked;
