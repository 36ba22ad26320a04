package dev.detent.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes that some work allocates. */
public final class Garbage {
    static final int ROUNDS = 2_000;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Garbage() {}

    /** The least of a few batches: queues grow in the first, and the compiler may load a class during any. */
    public static long steadyBytes(Runnable round) {
        HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        assertThat(vm.getVMOption("DoEscapeAnalysis").getValue())
                .as("run with -XX:-DoEscapeAnalysis")
                .isEqualTo("false");
        long least = Long.MAX_VALUE;
        for (int batch = 0; batch < 4; batch++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < ROUNDS; i++) {
                round.run();
            }
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
