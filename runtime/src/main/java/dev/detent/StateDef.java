package dev.detent;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says more about one constant of a {@link StateMachine}. A plain state does not need it. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface StateDef {
    /**
     * Marks a final state, which cannot be nested or have children. Its updates, handlers and internal transitions go on
     * working.
     */
    boolean terminal() default false;

    /** The messages that it passes to a callback. */
    String[] handles() default {};

    /**
     * The class of a value for its enter callback. A message brings it as its payload, and a manual switch as a parameter;
     * no other way may lead here.
     */
    Class<?> argument() default void.class;

    /** Whether its callbacks move to an interface of their own. */
    boolean ownHandler() default false;

    /** The state that it is nested in, and whose transitions it inherits. */
    String parent() default "";

    /** For a parent, the descendant that a transition to it goes on to; by default its first child. */
    String initial() default "";

    /** For a parent, what it resumes when it is entered again. */
    History history() default History.NONE;

    /** The messages that it keeps aside, to be offered again after each switch. */
    String[] defers() default {};
}
