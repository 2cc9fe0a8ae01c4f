package dev.gridsolver.tiling.count.block;

import dev.gridsolver.collections.DisjointSets;
import dev.gridsolver.collections.KeyIds;
import java.util.Arrays;

/** The row keys, or the column keys, of all the blocks that a {@link Regrouping} makes. */
final class BlockAxis {

    private final KeyIds ids;
    private final DisjointSets patches;
    private int[] patchOfKey;

    private int[] blockOfKey = {};
    private int[] placeOfKey = {};
    private long[][] keysOfBlock = {};

    BlockAxis(DisjointSets patches) {
        ids = new KeyIds(64);
        patchOfKey = new int[512];
        this.patches = patches;
    }

    /** Numbers a key that a patch has, and joins the patches that share it. */
    int idOf(long key, int patch) {
        int known = ids.size();
        int id = ids.idOf(key);
        if (id < known) {
            patches.join(patchOfKey[id], patch);
        } else {
            patchOfKey = id < patchOfKey.length ? patchOfKey : Arrays.copyOf(patchOfKey, 2 * id);
            patchOfKey[id] = patch;
        }
        return id;
    }

    /** Gives each key a place in its patch's block, in the order of their numbers. */
    void shareOut(int[] blockOfPatch, int blocks) {
        blockOfKey = new int[size()];
        placeOfKey = new int[size()];
        int[] sizes = new int[blocks];
        for (int id = 0; id < size(); id++) {
            blockOfKey[id] = blockOfPatch[patchOfKey[id]];
            placeOfKey[id] = sizes[blockOfKey[id]]++;
        }
        keysOfBlock = new long[blocks][];
        Arrays.setAll(keysOfBlock, block -> new long[sizes[block]]);
        for (int id = 0; id < size(); id++) {
            keysOfBlock[blockOfKey[id]][placeOfKey[id]] = ids.key(id);
        }
    }

    int size() {
        return ids.size();
    }

    int blockOf(int id) {
        return blockOfKey[id];
    }

    void replaceByPlaces(int[] keyIds, int count) {
        for (int index = 0; index < count; index++) {
            keyIds[index] = placeOfKey[keyIds[index]];
        }
    }

    long[] keysOf(int block) {
        return keysOfBlock[block];
    }
}
