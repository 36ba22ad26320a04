package dev.detent.sample.window;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.detent.sample.arena.Arena;
import dev.detent.sample.arena.Scenario;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Opens the window, and prints the account of the fight beside it. */
@Command(name = "window", description = "Plays the arena in a window.")
public final class WindowCommand implements Runnable {
    @Mixin
    private final Scenario scenario = new Scenario();

    @Option(names = "--autopilot", description = "Watch the computer play.")
    private boolean autopilot;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new WindowCommand()).execute(args));
    }

    @Override
    public void run() {
        if (Platform.get() == Platform.MACOSX) {
            // This build of GLFW needs no -XstartOnFirstThread.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Detent arena");
        window.setWindowedMode(Pen.WIDTH, Pen.HEIGHT);
        window.setBackBufferConfig(8, 8, 8, 8, /* depth= */ 0, /* stencil= */ 0, /* samples= */ 4);
        window.setForegroundFPS(60);
        window.disableAudio(true);
        new Lwjgl3Application(new Game(this::newFight), window);
    }

    private Fight newFight() {
        Arena arena = scenario.newArena(System.out::println);
        return new Fight(arena, autopilot ? scenario.newAutopilot()::play : Game::steerByKeyboard);
    }
}
