/** The sweep on matrices of counts, which suits small pieces. */
@NullMarked
package dev.gridsolver.tiling.count.block;

import org.jspecify.annotations.NullMarked;
