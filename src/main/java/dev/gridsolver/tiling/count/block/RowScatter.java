package dev.gridsolver.tiling.count.block;

/** Writes an old block's counts to their places in new rows. It takes four rows at a time, which share each look-up. */
final class RowScatter {

    private static final int ROWS_AT_ONCE = 4;

    /** For each active part of the old columns, the limb of the new row that it feeds. */
    final long[][] targets;

    private final KeySplit columns;
    private final int[] places;
    private final long[][] counts = new long[ROWS_AT_ONCE][];
    private final int[] firstPlace = new int[ROWS_AT_ONCE];
    private int waiting;

    RowScatter(Regrouping.Source source) {
        columns = source.columns;
        places = source.newColumn;
        targets = new long[columns.actives.size()][];
    }

    /** Takes a limb of the old row that has this passive part. */
    void add(long[] limb, int passive) {
        counts[waiting] = limb;
        firstPlace[waiting++] = passive * columns.passives.size();
        if (waiting == ROWS_AT_ONCE) {
            writeFour();
        }
    }

    /** Writes the rows that still wait. Due before the targets change. */
    void flush() {
        while (waiting > 0) {
            waiting--;
            writeOne(counts[waiting], firstPlace[waiting]);
        }
    }

    private void writeOne(long[] limb, int first) {
        for (int column = 0; column < columns.size; column++) {
            targets[columns.activeOfKey[column]][places[first + columns.passiveOfKey[column]]] = limb[column];
        }
    }

    private void writeFour() {
        for (int column = 0; column < columns.size; column++) {
            long[] target = targets[columns.activeOfKey[column]];
            int passive = columns.passiveOfKey[column];
            target[places[firstPlace[0] + passive]] = counts[0][column];
            target[places[firstPlace[1] + passive]] = counts[1][column];
            target[places[firstPlace[2] + passive]] = counts[2][column];
            target[places[firstPlace[3] + passive]] = counts[3][column];
        }
        waiting = 0;
    }
}
