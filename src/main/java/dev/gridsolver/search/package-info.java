/** The budget of one solve: deadline, memory, cancellation and progress. */
@NullMarked
package dev.gridsolver.search;

import org.jspecify.annotations.NullMarked;
