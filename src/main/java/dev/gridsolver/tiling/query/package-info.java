/** The questions that are built on optimising and counting. */
@NullMarked
package dev.gridsolver.tiling.query;

import org.jspecify.annotations.NullMarked;
