package dev.detent.inspector;

import dev.detent.Machine;
import java.net.URI;
import java.util.Objects;

/**
 * Shows running machines on a web page: the diagram with the active states lit, timers, waiting messages and the trace.
 *
 * <pre>
 * Inspector inspector = Inspector.start(7070);
 * inspector.watch("player", machine);
 * </pre>
 *
 * <p>The page is read-only, and served on the loopback interface alone. A watched machine reports on its own thread and
 * never waits for a browser. The inspector keeps neither a machine nor the program alive. Any thread may use it.
 */
public final class Inspector implements AutoCloseable {
    private final Watches watches = new Watches();
    private final Server server;

    private Inspector(int port) {
        server = new Server(port, new Site(watches), Server.PATIENCE);
    }

    /** Starts on any free port, and logs the page's address. */
    public static Inspector start() {
        return start(0);
    }

    /**
     * Starts on this port, or on any free one for 0, and logs the page's address. With a fixed port, a page that is left
     * open finds the program again after a restart.
     *
     * @throws java.io.UncheckedIOException if the port cannot be opened
     */
    public static Inspector start(int port) {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException(
                    "The port must be from 1 to 65535, or 0 for any free one, but was " + port + ".");
        }
        Inspector inspector = new Inspector(port);
        System.getLogger(Inspector.class.getName()).log(System.Logger.Level.INFO, "Inspector at " + inspector.uri());
        return inspector;
    }

    /** The page's address. */
    public URI uri() {
        return server.uri();
    }

    /**
     * Shows a machine under a name, in place of any that had the name. Call it on the thread that owns the machine, before
     * or after the start. A machine leaves the page by itself when it is garbage collected.
     *
     * @throws IllegalArgumentException if the name is blank
     * @throws IllegalStateException if the inspector is closed
     */
    public void watch(String name, Machine<?> machine) {
        Objects.requireNonNull(machine, "machine");
        if (Objects.requireNonNull(name, "name").isBlank()) {
            throw new IllegalArgumentException("The page lists machines by name, so give "
                    + machine.table().name() + " one that is not blank.");
        }
        watches.add(name, machine);
    }

    /** Stops showing the machine of this name, if there is one. From its next step on it pays nothing more. */
    public void unwatch(String name) {
        watches.remove(Objects.requireNonNull(name, "name"));
    }

    /** Stops watching all machines, and frees the port. Closing again does nothing. */
    @Override
    public void close() {
        if (watches.close()) {
            server.close();
        }
    }
}
