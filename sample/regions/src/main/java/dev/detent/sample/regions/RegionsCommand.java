package dev.detent.sample.regions;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** Plays the steps of its command line on an {@link Order} or a {@link Hero}. */
@Command(name = "regions", description = "Plays messages and waits on a machine, and prints its switches.")
public final class RegionsCommand {
    private static final String STEP = "A message, or a time such as 0.5s or 20m (default: ${DEFAULT-VALUE}).";

    @Spec
    private @Nullable CommandSpec command;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new RegionsCommand()).execute(args));
    }

    @Command(description = "An order that takes pay, pack, ship and cancel.")
    void order(
            @Parameters(paramLabel = "STEP", split = ",", defaultValue = "pack,ship,pay,ship", description = STEP)
                    List<String> steps) {
        play(new Playback<>(OrderMachine::new, OrderMessages::byName), steps);
    }

    @Command(description = "A hero that takes run, halt, jump, slip, land, shoot and reload.")
    void hero(
            @Parameters(
                            paramLabel = "STEP",
                            split = ",",
                            defaultValue = "run,shoot,0.2s,reload,jump,reload,shoot,1s,land,1s",
                            description = STEP)
                    List<String> steps) {
        HeroBrain brain = new HeroBrain();
        Gun gun = new Gun();
        play(new Playback<>(() -> new HeroMachine(brain, gun), HeroMessages::byName), steps);
    }

    private void play(Playback<?> playback, List<String> steps) {
        CommandLine commandLine = Objects.requireNonNull(command).commandLine();
        PrintWriter out = commandLine.getOut();
        try {
            steps.forEach(step -> out.println(playback.play(step)));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(commandLine, e.getMessage(), e);
        }
        out.println(playback.machine());
    }
}
