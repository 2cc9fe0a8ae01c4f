/** What the solvers share among themselves. */
@NullMarked
package dev.gridsolver.search.internal;

import org.jspecify.annotations.NullMarked;
