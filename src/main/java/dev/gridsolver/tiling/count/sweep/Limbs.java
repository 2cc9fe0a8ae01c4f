package dev.gridsolver.tiling.count.sweep;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/** Counts of any size as runs of longs, the least significant first. The bits above a limb's 56 take its carries. */
public final class Limbs {

    public static final int BITS = 56;
    public static final long MASK = (1L << BITS) - 1;

    private static final int BYTES = BITS / Byte.SIZE;

    private Limbs() {}

    /** Adds a count to one with at least as many limbs, whose top limb can hold it. */
    static void add(long[] source, int from, int sourceLimbs, long[] target, int to, int targetLimbs) {
        long carry = 0;
        for (int limb = 0; limb < targetLimbs - 1; limb++) {
            long sum = target[to + limb] + (limb < sourceLimbs ? source[from + limb] : 0) + carry;
            target[to + limb] = sum & MASK;
            carry = sum >>> BITS;
        }
        target[to + targetLimbs - 1] += carry + (sourceLimbs == targetLimbs ? source[from + targetLimbs - 1] : 0);
    }

    /** The value of a count whose limbs, but for the top one, have been carried. */
    public static BigInteger toBigInteger(long[] limbs, int from, int length) {
        ByteBuffer bytes = ByteBuffer.allocate(length * BYTES + 1).putLong(limbs[from + length - 1]);
        for (int limb = length - 2; limb >= 0; limb--) {
            long value = limbs[from + limb];
            bytes.putInt((int) (value >>> 24)).putShort((short) (value >>> 8)).put((byte) value);
        }
        return new BigInteger(1, bytes.array());
    }
}
