package dev.detent.processor.diagram;

import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a name from being read as the formatting that Mermaid and PlantUML allow in labels. */
final class Markup {
    /** All but letters, digits and the labels' own punctuation. An underscore is harmless only within a word. */
    private static final Pattern SPECIAL =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N} _.,!/()\\[\\]-]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])");

    private Markup() {}

    static String escape(String text, IntFunction<String> reference) {
        return SPECIAL.matcher(text)
                .replaceAll(special ->
                        Matcher.quoteReplacement(reference.apply(special.group().codePointAt(0))));
    }
}
