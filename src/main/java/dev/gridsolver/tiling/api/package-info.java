/** The tilings routes. */
@NullMarked
package dev.gridsolver.tiling.api;

import org.jspecify.annotations.NullMarked;
