/** Errors, as RFC 9457 problems. */
@NullMarked
package dev.gridsolver.web.problem;

import org.jspecify.annotations.NullMarked;
