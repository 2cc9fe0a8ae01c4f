/** The subsolvers that mend a solution, a window at a time. */
@NullMarked
package dev.gridsolver.tiling.optimize.local;

import org.jspecify.annotations.NullMarked;
