/** Rectangles on a plain sheet, by their measures and never cell by cell. */
@NullMarked
package dev.gridsolver.tiling.optimize.rectangles;

import org.jspecify.annotations.NullMarked;
