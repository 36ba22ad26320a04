package dev.detent;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A claim that the compiler proves: no path of one or more switches leads from a {@link #from} state to a {@link #to}
 * state. A parent stands for its leaves. Guards are taken to be able to pass, and history to restore whatever it could.
 *
 * <pre>
 * &#64;Never(from = "PLACED", to = "SHIPPED", without = "PAID")
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Never.List.class)
public @interface Never {
    /** Where the forbidden paths begin. */
    String[] from();

    /** Where they end. */
    String[] to();

    /** If given, only the paths that avoid all of these states are forbidden. */
    String[] without() default {};

    /** Holds repeated claims. The compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.TYPE)
    @interface List {
        /** The claims, in declaration order. */
        Never[] value();
    }
}
