/** Every limit, in one place, and how the heap is shared out. */
@NullMarked
package dev.gridsolver.settings;

import org.jspecify.annotations.NullMarked;
