package dev.detent.jackson;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a payload came back as it was. {@code equals} alone would not do: it is missing from many plain classes
 * and from arrays, and often lets a subclass pass. Collections count by their contents, whatever their class.
 */
final class Likeness {
    /** The pairs that have been met, so that a cycle ends. */
    private final IdentityHashMap<Object, Object> met = new IdentityHashMap<>();

    private Likeness() {}

    static boolean same(@Nullable Object original, @Nullable Object copy) {
        return new Likeness().alike(original, copy);
    }

    private boolean alike(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return a == b;
        }
        if (a instanceof Set<?> set) {
            return set.equals(b);
        }
        if (a instanceof Collection<?> one && b instanceof Collection<?> other) {
            return sameElements(one.toArray(), other.toArray());
        }
        if (a instanceof Map<?, ?> one && b instanceof Map<?, ?> other) {
            return one.keySet().equals(other.keySet())
                    && one.entrySet().stream().allMatch(entry -> alike(entry.getValue(), other.get(entry.getKey())));
        }
        if (a instanceof Optional<?> one && b instanceof Optional<?> other) {
            return alike(one.orElse(null), other.orElse(null));
        }
        if (a.getClass() != b.getClass()) {
            return false;
        }
        if (a.getClass().isArray()) {
            return sameElements(a, b);
        }
        return a.equals(b) || met.put(a, b) == b || sameFields(a, b);
    }

    private boolean sameElements(Object one, Object other) {
        int length = Array.getLength(one);
        boolean same = length == Array.getLength(other);
        for (int i = 0; same && i < length; i++) {
            same = alike(Array.get(one, i), Array.get(other, i));
        }
        return same;
    }

    /** A class whose fields are closed to reflection, as the JDK's are, has only its {@code equals} to go by. */
    private boolean sameFields(Object a, Object b) {
        for (Class<?> type = a.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (Modifier.isStatic(modifiers)) {
                    continue;
                }
                if (!field.trySetAccessible() || (!Modifier.isTransient(modifiers) && !sameValue(field, a, b))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean sameValue(Field field, Object a, Object b) {
        try {
            return alike(field.get(a), field.get(b));
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }
}
