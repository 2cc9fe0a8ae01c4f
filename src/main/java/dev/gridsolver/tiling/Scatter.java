package dev.gridsolver.tiling;

/** Writes old rows' counts to their places in new rows. It takes four rows at a time, which share each look-up. */
final class Scatter {

    private static final int ROWS_AT_ONCE = 4;

    private final long[][] counts = new long[ROWS_AT_ONCE][];
    private final int[][] places = new int[ROWS_AT_ONCE][];
    private final int[] activeOfColumn;
    private final int[] passiveOfColumn;
    private int waiting;

    /** For each active half of the old columns, the limb of the new row that it feeds. */
    final long[][] targets;

    Scatter(KeySplit oldColumns) {
        activeOfColumn = oldColumns.activeOfKey;
        passiveOfColumn = oldColumns.passiveOfKey;
        targets = new long[oldColumns.actives.size()][];
    }

    /** Takes a limb of an old row, and its new column for each passive half of the old columns. */
    void add(long[] limb, int[] placeOfPassive) {
        counts[waiting] = limb;
        places[waiting++] = placeOfPassive;
        if (waiting == ROWS_AT_ONCE) {
            writeFour();
        }
    }

    /** Writes the rows that still wait. Due before the targets change. */
    void flush() {
        while (waiting > 0) {
            waiting--;
            writeOne(counts[waiting], places[waiting]);
        }
    }

    private void writeOne(long[] limb, int[] placeOfPassive) {
        for (int column = 0; column < activeOfColumn.length; column++) {
            targets[activeOfColumn[column]][placeOfPassive[passiveOfColumn[column]]] = limb[column];
        }
    }

    private void writeFour() {
        for (int column = 0; column < activeOfColumn.length; column++) {
            long[] target = targets[activeOfColumn[column]];
            int passive = passiveOfColumn[column];
            target[places[0][passive]] = counts[0][column];
            target[places[1][passive]] = counts[1][column];
            target[places[2][passive]] = counts[2][column];
            target[places[3][passive]] = counts[3][column];
        }
        waiting = 0;
    }
}
