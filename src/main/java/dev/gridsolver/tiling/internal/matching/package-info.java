/** Dominoes, as the edges of a bipartite graph. */
@NullMarked
package dev.gridsolver.tiling.internal.matching;

import org.jspecify.annotations.NullMarked;
