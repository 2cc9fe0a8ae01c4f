/** The one place where failures become statuses and RFC 9457 bodies. */
@NullMarked
package dev.gridsolver.http.problem;

import org.jspecify.annotations.NullMarked;
