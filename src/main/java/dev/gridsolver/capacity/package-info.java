/** Who may solve now, with what budget, and how much may be in transit. */
@NullMarked
package dev.gridsolver.capacity;

import org.jspecify.annotations.NullMarked;
