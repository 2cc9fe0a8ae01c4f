/** The methods that build an arrangement on the board itself and mend it in places. They reach any size, and prove nothing. */
@NullMarked
package dev.gridsolver.tiling.internal.local;

import org.jspecify.annotations.NullMarked;
