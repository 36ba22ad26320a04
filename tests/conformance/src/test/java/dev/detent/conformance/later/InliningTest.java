package dev.detent.conformance.later;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** A frame's speed rests on HotSpot keeping the dispatch out of the tick, which it does for a method of over 325 bytes. */
class InliningTest {
    private static final int FREQ_INLINE_SIZE = 325;

    @Test
    void theDispatchIsTooLongToBeInlined() throws ClassNotFoundException {
        String file = Class.forName("dev.detent.internal.engine.Dispatch")
                .getResource("Dispatch.class")
                .toString();
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", file);
        String run = listing.toString().split(" int run\\(", -1)[1].split("\\R\\R", -1)[0];

        assertThat(Pattern.compile("(?m)^ +(\\d+): [a-z]")
                        .matcher(run)
                        .results()
                        .mapToInt(instruction -> Integer.parseInt(instruction.group(1)))
                        .max()
                        .orElseThrow())
                .isGreaterThan(FREQ_INLINE_SIZE);
    }
}
