/** Reads bodies and query strings strictly, and names their faults. */
@NullMarked
package dev.gridsolver.web.request;

import org.jspecify.annotations.NullMarked;
