package dev.gridsolver.collections;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A list that builds each item when it is asked for, so that a large response is never in memory as a whole. */
public final class LazyList<T> extends AbstractList<T> implements RandomAccess {

    private final int size;
    private final IntFunction<T> item;

    public LazyList(int size, IntFunction<T> item) {
        this.size = size;
        this.item = item;
    }

    public static <S, T> List<T> mapped(List<S> source, Function<S, T> view) {
        return new LazyList<>(source.size(), index -> view.apply(source.get(index)));
    }

    public static <T> List<T> joined(List<T> front, List<T> back) {
        return new LazyList<>(
                front.size() + back.size(),
                index -> index < front.size() ? front.get(index) : back.get(index - front.size()));
    }

    @Override
    public T get(int index) {
        return item.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
