/** What needs no search: quick proofs of "none", forced placements and probing; begin at {@link Presolve}. */
@NullMarked
package dev.gridsolver.tiling.internal.presolve;

import org.jspecify.annotations.NullMarked;
