/** Counts by a sweep over frontiers, an item at a time. */
@NullMarked
package dev.gridsolver.tiling.count.sweep;

import org.jspecify.annotations.NullMarked;
