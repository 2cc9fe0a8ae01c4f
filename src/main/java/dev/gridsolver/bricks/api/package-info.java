/** The bricks routes. */
@NullMarked
package dev.gridsolver.bricks.api;

import org.jspecify.annotations.NullMarked;
