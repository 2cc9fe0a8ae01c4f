/** One solve's time, memory, threads, progress and cancellation. */
@NullMarked
package dev.gridsolver.budget;

import org.jspecify.annotations.NullMarked;
