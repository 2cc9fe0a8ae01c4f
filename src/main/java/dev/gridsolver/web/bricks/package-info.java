/** The bricks routes. */
@NullMarked
package dev.gridsolver.web.bricks;

import org.jspecify.annotations.NullMarked;
