/** Counts tilings: chooses an exact method for each component. */
@NullMarked
package dev.gridsolver.tiling.count;

import org.jspecify.annotations.NullMarked;
