package dev.gridsolver.tiling;

import dev.gridsolver.search.Budget;
import java.util.Arrays;

/**
 * Some keys, each cut into its active slots and its passive ones. The distinct halves are numbered, and gathered into
 * groups: two halves are in one group if keys link them, directly or through other halves.
 */
final class KeySplit {

    final KeyIds actives = new KeyIds(15);
    final KeyIds passives = new KeyIds(15);
    final int[] activeOfKey;
    final int[] passiveOfKey;
    final int groups;

    private final int[] groupOfHalf;
    private final int[] firstKey;
    private final int[] nextKey;

    KeySplit(long[] keys, long activeSlots, Budget budget) {
        activeOfKey = number(keys, activeSlots, actives, budget);
        passiveOfKey = number(keys, ~activeSlots, passives, budget);
        groupOfHalf = new int[actives.size() + passives.size()];
        firstKey = new int[actives.size()];
        nextKey = new int[keys.length];
        groups = link().label(groupOfHalf);
    }

    private static int[] number(long[] keys, long slots, KeyIds halves, Budget budget) {
        int[] ids = new int[keys.length];
        for (int key = 0; key < keys.length; key++) {
            ids[key] = halves.idOf(keys[key] & slots);
            budget.spend(2);
        }
        return ids;
    }

    private DisjointSets link() {
        DisjointSets linked = new DisjointSets(groupOfHalf.length);
        Arrays.fill(firstKey, -1);
        for (int key = nextKey.length - 1; key >= 0; key--) {
            linked.join(activeOfKey[key], actives.size() + passiveOfKey[key]);
            nextKey[key] = firstKey[activeOfKey[key]];
            firstKey[activeOfKey[key]] = key;
        }
        return linked;
    }

    int firstKeyWith(int active) {
        return firstKey[active];
    }

    /** The next key with the same active half, or -1. */
    int nextKeyLike(int key) {
        return nextKey[key];
    }

    int groupOfActive(int active) {
        return groupOfHalf[active];
    }

    int groupOfPassive(int passive) {
        return groupOfHalf[actives.size() + passive];
    }
}
