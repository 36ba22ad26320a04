package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a resource of small programs. Each begins with a line {@code === title}, may go on with a line {@code !!!
 * expectation}, and has a line {@code ---} between its files. Each gets a package, so that one build holds them all.
 */
final class Cases {
    record Case(String title, String packageName, String expectation, List<Source> sources) {
        @Override
        public String toString() {
            return title;
        }
    }

    private Cases() {}

    static List<Case> read(String... names) {
        return Stream.of(names).flatMap(name -> readOne(name).stream()).toList();
    }

    private static List<Case> readOne(String name) {
        List<Case> cases = new ArrayList<>();
        Matcher block = Pattern.compile("(?ms)^=== ([^\n]+)\n(?:!!! ([^\n]+)\n)?(.*?)(?=^=== |\\z)")
                .matcher(text(name));
        while (block.find()) {
            String packageName = name + cases.size();
            List<Source> sources = Stream.of(block.group(3).split("(?m)^---\n", -1))
                    .map(body -> Source.in(packageName, body))
                    .toList();
            cases.add(new Case(block.group(1), packageName, Objects.toString(block.group(2), ""), sources));
        }
        assertThat(cases).isNotEmpty();
        return cases;
    }

    static List<Source> sources(List<Case> cases) {
        return cases.stream().flatMap(one -> one.sources().stream()).toList();
    }

    private static String text(String name) {
        try (InputStream in = Cases.class.getResourceAsStream("/" + name + ".txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
