package dev.detent.processor.explore;

import java.util.Arrays;

/** A numbered set of {@linkplain Steps positions}, in flat arrays, since a million objects would not fit a build's heap. */
final class Positions {
    private static final int FIRST_CAPACITY = 64;

    private final int width;
    private char[] rows;
    private int[] origins = new int[FIRST_CAPACITY];
    /** Open addressing: a position's number plus one, or zero. */
    private int[] table = new int[2 * FIRST_CAPACITY];

    private int size;

    Positions(int width) {
        this.width = width;
        rows = new char[FIRST_CAPACITY * width];
    }

    int size() {
        return size;
    }

    char[] get(int number) {
        return Arrays.copyOfRange(rows, number * width, (number + 1) * width);
    }

    /** What was said to lead to it when it was first added. */
    int origin(int number) {
        return origins[number];
    }

    /** Gives the position's number, which for a new one is the size so far. */
    int add(char[] position, int origin) {
        int place = placeOf(position, 0);
        if (table[place] != 0) {
            return table[place] - 1;
        }
        System.arraycopy(position, 0, rows, size * width, width);
        origins[size] = origin;
        table[place] = ++size;
        if (size == origins.length) {
            grow();
        }
        return size - 1;
    }

    private int placeOf(char[] source, int offset) {
        long hash = 0;
        for (int i = 0; i < width; i++) {
            hash = (hash + source[offset + i]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        int place = (int) hash & (table.length - 1);
        while (table[place] != 0
                && !Arrays.equals(
                        rows, (table[place] - 1) * width, table[place] * width, source, offset, offset + width)) {
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }

    private void grow() {
        rows = Arrays.copyOf(rows, 2 * size * width);
        origins = Arrays.copyOf(origins, 2 * size);
        table = new int[4 * size];
        for (int number = 0; number < size; number++) {
            table[placeOf(rows, number * width)] = number + 1;
        }
    }
}
