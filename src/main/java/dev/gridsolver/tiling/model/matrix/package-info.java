/** A model with every option written out, and the duals of its linear relaxation. */
@NullMarked
package dev.gridsolver.tiling.model.matrix;

import org.jspecify.annotations.NullMarked;
