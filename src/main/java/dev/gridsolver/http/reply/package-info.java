/** The forms that an answer can take, chosen by Accept: JSON, text, a picture, or a stream of events. */
@NullMarked
package dev.gridsolver.http.reply;

import org.jspecify.annotations.NullMarked;
