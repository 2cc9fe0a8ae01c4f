/** The forms of an answer: JSON, text, a picture or a stream of events. */
@NullMarked
package dev.gridsolver.web.reply;

import org.jspecify.annotations.NullMarked;
