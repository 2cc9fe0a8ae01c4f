/** The puzzle as items and options; its components, and the order of a sweep. */
@NullMarked
package dev.gridsolver.tiling.model;

import org.jspecify.annotations.NullMarked;
