/** Who may solve now, and with what budget. */
@NullMarked
package dev.gridsolver.web.admission;

import org.jspecify.annotations.NullMarked;
