/** The tilings routes. */
@NullMarked
package dev.gridsolver.web.tiling;

import org.jspecify.annotations.NullMarked;
