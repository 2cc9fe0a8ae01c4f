/** What every route shares: the body limit, headers, forms of reply, and the server's set-up. */
@NullMarked
package dev.gridsolver.http;

import org.jspecify.annotations.NullMarked;
