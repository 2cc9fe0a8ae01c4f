/** The one kind of error for bad input, and the wording that its messages share. */
@NullMarked
package dev.gridsolver.input;

import org.jspecify.annotations.NullMarked;
