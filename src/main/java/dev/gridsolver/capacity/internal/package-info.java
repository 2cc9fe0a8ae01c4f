/** When a time limit starts to run. */
@NullMarked
package dev.gridsolver.capacity.internal;

import org.jspecify.annotations.NullMarked;
