/** Lets subsolvers take turns, and holds what they share. */
@NullMarked
package dev.gridsolver.tiling.optimize.portfolio;

import org.jspecify.annotations.NullMarked;
