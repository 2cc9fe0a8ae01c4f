/** What needs no search: quick proofs that there is no solution, and forced options. */
@NullMarked
package dev.gridsolver.tiling.presolve;

import org.jspecify.annotations.NullMarked;
