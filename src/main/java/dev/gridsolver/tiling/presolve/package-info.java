/** What needs no search: quick proofs of "none", and forced options. */
@NullMarked
package dev.gridsolver.tiling.presolve;

import org.jspecify.annotations.NullMarked;
