package dev.gridsolver.http.validation;

import org.jspecify.annotations.Nullable;

/** A request that holds a grid and may also state its size. */
@SizeAsStated
public interface SizedGrid {

    String STATED_SIZE = "If given, it is checked against the rows";
    String TIME_LIMIT = "The time limit, waiting for a free solver included; by default 10,000";

    @Nullable
    Integer width();

    @Nullable
    Integer height();

    int rowCount();

    /** Called only when there is a row. */
    int firstRowLength();
}
