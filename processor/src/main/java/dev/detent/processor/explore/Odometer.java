package dev.detent.processor.explore;

import java.util.Arrays;

/** Gives code that is run again and again each possible sequence of answers once, beginning with all zeros. */
final class Odometer {
    private int[] answers = new int[16];
    private int[] options = new int[16];
    private int fixed;
    private int asked;

    void reset() {
        fixed = 0;
        asked = 0;
    }

    /** A number below the count. What is asked may depend only on the earlier answers of the same run. */
    int pick(int count) {
        if (asked == fixed) {
            if (fixed == answers.length) {
                answers = Arrays.copyOf(answers, 2 * fixed);
                options = Arrays.copyOf(options, 2 * fixed);
            }
            answers[fixed] = 0;
            options[fixed++] = count;
        }
        return answers[asked++];
    }

    /** Prepares the next run, and tells whether there is one. */
    boolean advance() {
        asked = 0;
        while (fixed > 0 && ++answers[fixed - 1] == options[fixed - 1]) {
            fixed--;
        }
        return fixed > 0;
    }
}
