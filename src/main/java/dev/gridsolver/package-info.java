/** The application. docs/design.md maps its packages. */
@NullMarked
package dev.gridsolver;

import org.jspecify.annotations.NullMarked;
