/** The subsolvers that work on the exact cover matrix. */
@NullMarked
package dev.gridsolver.tiling.optimize.exactcover;

import org.jspecify.annotations.NullMarked;
