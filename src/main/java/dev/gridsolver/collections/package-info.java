/** Tables on primitive arrays, which the searches share. */
@NullMarked
package dev.gridsolver.collections;

import org.jspecify.annotations.NullMarked;
