package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source file for a test. It is named after its first public type, or else its first type, and imports Detent.
 *
 * @param mark the offset at which the text had a {@code »}, or -1
 */
record Source(String path, String text, int mark) {
    private static final String TYPE = "(?:enum|class|interface|record) ([\\p{L}\\d_$]+)";
    private static final Pattern PUBLIC_TYPE = Pattern.compile("(?m)^public (?:final |abstract )?" + TYPE);
    private static final Pattern ANY_TYPE = Pattern.compile("(?<![.\\w])" + TYPE);

    static Source of(String body) {
        return in("app", body);
    }

    static Source in(String packageName, String body) {
        Matcher type = PUBLIC_TYPE.matcher(body);
        if (!type.find()) {
            type = ANY_TYPE.matcher(body);
            assertThat(type.find()).as("a type in %s", body).isTrue();
        }
        String header = (packageName.isEmpty() ? "" : "package " + packageName + "; ") + "import dev.detent.*;\n";
        String text = header + body;
        String directory = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
        return new Source(directory + type.group(1) + ".java", text.replace("»", ""), text.indexOf('»'));
    }

    /** A class whose statements {@link Build#run} runs. They can add to a list called {@code log}. */
    static Source probe(String statements) {
        return of("""
                import java.time.*;
                import java.util.*;
                public class Probe implements java.util.concurrent.Callable<List<Object>> {
                    final List<Object> log = new ArrayList<>();
                    @Override public List<Object> call() throws Exception {
                        %s
                        return log;
                    }
                }
                """.formatted(statements));
    }

    long lineOf(int offset) {
        return text.substring(0, offset)
                        .chars()
                        .filter(character -> character == '\n')
                        .count()
                + 1;
    }
}
