package dev.gridsolver.bricks;

/** Blasts on walls of any size, which look only at the words that their bombs reach. */
final class LargeBlast extends Blast {

    private final WallEncoding encoding;

    /** The bombs that have been struck and are yet to go off, a long for each word. */
    private final long[] struck;

    private int count;
    private long reached;
    private int firstWord;
    private int lastWord;

    LargeBlast(WallEncoding encoding) {
        super(encoding);
        this.encoding = encoding;
        struck = new long[encoding.words];
    }

    @Override
    int fire(long[] wall, int column, int level) {
        for (int word = firstWord; word <= lastWord; word++) {
            destroyed[word] = 0;
        }
        firstWord = encoding.wordOf(column);
        lastWord = firstWord;
        reached = 1L << column;
        count = 0;
        work = 4;
        // The queue is a set of words, a bit for each.
        long waiting = hit(wall, firstWord, levels(level, encoding.laneBits - 1) << encoding.shiftOf(column));
        while (waiting != 0) {
            int word = Long.numberOfTrailingZeros(waiting);
            long bombs = struck[word];
            long others = bombs & (bombs - 1);
            struck[word] = others;
            waiting ^= (1L - Long.signum(Long.bitCount(others))) << word;
            waiting |= explode(wall, word, Long.numberOfTrailingZeros(bombs));
        }
        return count;
    }

    @Override
    long touchedColumns() {
        long touched = 0;
        for (int word = firstWord; word <= lastWord; word++) {
            touched |= encoding.lanesOf(destroyed[word]) << encoding.columnOf(word, 0);
        }
        return touched;
    }

    @Override
    long reachedColumns() {
        return reached;
    }

    /** Marks a bomb's cross, and returns the words, a bit for each, in which that leaves bombs waiting to go off. */
    private long explode(long[] wall, int word, int bit) {
        int reach = WallEncoding.reach(wall, word, bit);
        int column = encoding.columnOf(word, bit);
        int level = encoding.levelOf(bit);
        long upright = levels(Math.max(0, level - reach), Math.min(encoding.laneBits - 1, level + reach));
        int left = Math.max(0, column - reach);
        int right = Math.min(encoding.width - 1, column + reach);
        reached |= levels(left, right);
        int from = encoding.wordOf(left);
        int to = encoding.wordOf(right);
        long row = encoding.floors << level;
        long arm = row & (-1L << encoding.shiftOf(left));
        long waiting = hit(wall, word, upright << (bit - level));
        for (int other = from; other < to; other++) {
            waiting |= hit(wall, other, arm);
            arm = row;
        }
        waiting |= hit(wall, to, arm & (-1L >>> (63 - encoding.shiftOf(right) - level)));
        firstWord = Math.min(firstWord, from);
        lastWord = Math.max(lastWord, to);
        work += 2 + (to - from) / 2;
        return waiting;
    }

    private long hit(long[] wall, int word, long cells) {
        long bricks = cells & WallEncoding.bricks(wall, word) & ~destroyed[word];
        long bombs = bricks & WallEncoding.bombs(wall, word);
        destroyed[word] |= bricks;
        struck[word] |= bombs;
        count += Long.bitCount(bricks);
        return ((bombs | -bombs) >>> 63) << word;
    }

    private static long levels(int lowest, int highest) {
        return (-1L << lowest) & (-1L >>> (63 - highest));
    }
}
