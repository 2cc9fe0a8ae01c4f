/** Connections: bodies that arrive, callers that are slow or gone, and the rules for browsers. */
@NullMarked
package dev.gridsolver.web.transport;

import org.jspecify.annotations.NullMarked;
