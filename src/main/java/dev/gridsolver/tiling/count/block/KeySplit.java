package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.DisjointSets;
import dev.gridsolver.collections.KeyIds;
import java.util.Arrays;

/**
 * Some keys, each cut into its active flags and its passive ones. The distinct parts are numbered, and gathered into
 * groups: two parts are in one group if keys link them, directly or through other parts.
 */
final class KeySplit {

    final int size;
    final KeyIds actives;
    final KeyIds passives;
    final int[] activeOfKey;
    final int[] passiveOfKey;
    final int groups;

    private final int[] groupOfPart;
    private final int[] firstKey;
    private final int[] nextKey;

    KeySplit(long[] keys, long activeFlags, Budget budget) {
        size = keys.length;
        actives = new KeyIds(64);
        passives = new KeyIds(64);
        activeOfKey = number(keys, activeFlags, actives, new int[size], budget);
        passiveOfKey = number(keys, ~activeFlags, passives, new int[size], budget);
        groupOfPart = new int[actives.size() + passives.size()];
        firstKey = new int[actives.size()];
        nextKey = new int[size];
        groups = link().label(groupOfPart);
    }

    private static int[] number(long[] keys, long flags, KeyIds parts, int[] ids, Budget budget) {
        for (int key = 0; key < keys.length; key++) {
            ids[key] = parts.idOf(keys[key] & flags);
            budget.spend(2);
        }
        return ids;
    }

    private DisjointSets link() {
        DisjointSets linked = new DisjointSets(actives.size() + passives.size());
        Arrays.fill(firstKey, 0, actives.size(), -1);
        for (int key = size - 1; key >= 0; key--) {
            linked.join(activeOfKey[key], actives.size() + passiveOfKey[key]);
            nextKey[key] = firstKey[activeOfKey[key]];
            firstKey[activeOfKey[key]] = key;
        }
        return linked;
    }

    int firstKeyWith(int active) {
        return firstKey[active];
    }

    /** The next key with the same active part, or -1. */
    int nextKeyLike(int key) {
        return nextKey[key];
    }

    int groupOfActive(int active) {
        return groupOfPart[active];
    }

    int groupOfPassive(int passive) {
        return groupOfPart[actives.size() + passive];
    }
}
