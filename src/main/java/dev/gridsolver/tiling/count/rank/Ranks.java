package dev.gridsolver.tiling.count.rank;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Which tilings, by rank, a page or a sample holds once their number is known. */
public final class Ranks {

    private Ranks() {}

    public static List<BigInteger> page(BigInteger count, BigInteger offset, int limit) {
        return Stream.iterate(offset, rank -> rank.compareTo(count) < 0, rank -> rank.add(BigInteger.ONE))
                .limit(limit)
                .toList();
    }

    /** Independent draws. One that comes out too large is drawn again, since reducing it would favour low ranks. */
    public static List<BigInteger> sample(BigInteger count, long seed, int limit) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() -> randomBits(count.bitLength(), random))
                .filter(rank -> rank.compareTo(count) < 0)
                .limit(count.signum() == 0 ? 0 : limit)
                .toList();
    }

    private static BigInteger randomBits(int bits, SplittableRandom random) {
        ByteBuffer bytes = ByteBuffer.allocate((bits / Long.SIZE + 1) * Long.BYTES);
        while (bytes.hasRemaining()) {
            bytes.putLong(random.nextLong());
        }
        return new BigInteger(1, bytes.array()).shiftRight(bytes.capacity() * Byte.SIZE - bits);
    }
}
