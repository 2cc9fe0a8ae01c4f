/** The questions, each an objective and a rule for stopping, and the methods that they call on; begin at {@link Engine}. */
@NullMarked
package dev.gridsolver.tiling.internal.question;

import org.jspecify.annotations.NullMarked;
