/** The brick wall, its rules, and the search for the drops that leave the fewest bricks. */
@NullMarked
package dev.gridsolver.bricks;

import org.jspecify.annotations.NullMarked;
