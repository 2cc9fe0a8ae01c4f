/** What a method is, what is known of a room, and whose turn it is; begin at {@link BoardSearch}. */
@NullMarked
package dev.gridsolver.tiling.internal.portfolio;

import org.jspecify.annotations.NullMarked;
