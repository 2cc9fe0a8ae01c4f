/** Boards and pieces, and the counting, listing and sampling of their tilings. */
@NullMarked
package dev.gridsolver.tiling;

import org.jspecify.annotations.NullMarked;
