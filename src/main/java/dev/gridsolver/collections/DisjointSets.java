package dev.gridsolver.collections;

import java.util.Arrays;

/** Union-find over the numbers from 0. */
public final class DisjointSets {

    private final int[] parent;

    public DisjointSets(int size) {
        parent = new int[size];
        Arrays.setAll(parent, member -> member);
    }

    public void join(int left, int right) {
        if (parent[left] == parent[right]) {
            return;
        }
        int leftRoot = root(left);
        int rightRoot = root(right);
        parent[Math.max(leftRoot, rightRoot)] = Math.min(leftRoot, rightRoot);
    }

    /** Writes each member's set, numbered from 0, and returns how many sets there are. */
    public int label(int[] labels) {
        int sets = 0;
        for (int member = 0; member < parent.length; member++) {
            labels[member] = parent[member] == member ? sets++ : labels[root(member)];
        }
        return sets;
    }

    private int root(int member) {
        int root = member;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }
}
