package dev.detent.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.detent.History;
import dev.detent.TransitionTable;
import dev.detent.inspector.Chart.Arrow;
import dev.detent.inspector.Chart.Line;
import dev.detent.inspector.Chart.Node;
import dev.detent.inspector.Chart.Shape;
import dev.detent.inspector.Drawing.Area;
import dev.detent.inspector.Drawing.Box;
import dev.detent.inspector.Drawing.Point;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private final Chart enemy = Charts.of(EnemyTransitions.TABLE);

    private static List<String> arrows(Chart chart) {
        return chart.arrows().stream()
                .map(arrow -> arrow.source() + " > " + arrow.target() + words(arrow.lines()))
                .toList();
    }

    private static String words(List<Line> lines) {
        return lines.stream()
                .map(line -> " (" + String.join(" ", line.parts()) + ")")
                .collect(Collectors.joining());
    }

    @Test
    void eachTransitionIsOneLabelledArrowAlsoFromAnyState() {
        assertThat(arrows(enemy))
                .containsExactlyInAnyOrder(
                        "start of the machine > CALM",
                        "start of CALM > IDLE",
                        "start of COMBAT > CHASE",
                        "IDLE > PATROL (after 2s)",
                        "PATROL > IDLE ()",
                        "CALM > COMBAT (when seesPlayer)",
                        "CHASE > ATTACK (when inReach)",
                        "ATTACK > RECOVER (SWING_END / strike)",
                        "RECOVER > CHASE (after 600ms)",
                        "COMBAT > CALM (after 8s [!seesPlayer])",
                        "* > DEAD (HIT [isLethal])",
                        "* > HURT (HIT / loseHealth except HURT)",
                        "HURT > COMBAT (after 400ms)");
    }

    @Test
    void statesShowTheirNestingHistoryAndInternalTransitions() {
        assertThat(enemy.nodes())
                .extracting(Node::id, Node::parent, Node::shape, Node::history, node -> words(node.lines()))
                .contains(
                        tuple("CALM", null, Shape.PARENT, History.NONE, " (NOISE / look)"),
                        tuple("COMBAT", null, Shape.PARENT, History.SHALLOW, ""),
                        tuple("ATTACK", "COMBAT", Shape.LEAF, History.NONE, ""),
                        tuple("DEAD", null, Shape.TERMINAL, History.NONE, ""));
    }

    @Test
    void parallelTransitionsShareAnArrowAndAnExceptedParentStandsForItsLeaves() {
        assertThat(arrows(Charts.of(AwkwardTransitions.TABLE)))
                .contains(
                        "halfAsleep > A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN (PING) (PONG) ()",
                        "* > halfAsleep (after 7d except inner)");
    }

    @Test
    void showsConditionsAutomaticTransitionsAndForks() {
        assertThat(arrows(Charts.of(DroneTransitions.TABLE)))
                .contains(
                        "CHECK > FLIGHT (always [isFit])",
                        "SCAN > MAPPED (after 1m [in !LOW])",
                        "CRUISE > LANDED (when done)")
                .noneMatch(arrow -> arrow.startsWith("start of FLIGHT"));
        String bar = "fork from DOWN to [FALL, RELOAD]";
        assertThat(arrows(Charts.of(HeroTransitions.TABLE)))
                .contains(
                        "DOWN > " + bar + " (RESPAWN)",
                        bar + " > FALL",
                        bar + " > RELOAD",
                        "* > DOWN (HIT except JUMP, DOWN)");
    }

    @Test
    void regionsStandSideBySideInTheirOrder() {
        for (TransitionTable<?> table :
                List.of(OrderTransitions.TABLE, HeroTransitions.TABLE, DroneTransitions.TABLE)) {
            Drawing drawing = Layout.of(Charts.of(table));
            assertThat(drawing.note()).isNull();
            assertSound(drawing);
            assertRegionsSideBySide(drawing);
        }
    }

    private static void assertRegionsSideBySide(Drawing drawing) {
        for (Box parallel : drawing.boxes()) {
            List<Area> regions = drawing.boxes().stream()
                    .filter(box -> parallel.node().shape() == Shape.PARALLEL
                            && parallel.node().id().equals(box.node().parent()))
                    .map(Box::area)
                    .toList();
            for (int i = 1; i < regions.size(); i++) {
                Area left = regions.get(i - 1);
                assertThat(regions.get(i).x()).as(parallel.node().id()).isGreaterThan(left.x() + left.width());
                assertThat(regions.get(i).y()).as(parallel.node().id()).isCloseTo(left.y(), within(10.0));
            }
        }
    }

    @Test
    void anyChartIsLaidOutSoundly() {
        assertSound(Layout.of(enemy));
        assertSound(Layout.of(Charts.of(AwkwardTransitions.TABLE)));
        assertSound(Layout.of(randomChart(new Random(1), 30, 60)));
        for (int seed = 0; seed < 25; seed++) {
            Chart chart = randomChart(new Random(seed), 2 + seed % 12, 1 + seed % 17);
            Drawing drawing = Layout.of(chart);
            assertThat(drawing.paths()).as("seed %d", seed).hasSameSizeAs(chart.arrows());
            assertSound(drawing);
        }
    }

    @Test
    void aHugeMachineShowsItsStatesAloneAndSaysSo() {
        Drawing drawing = Layout.of(randomChart(new Random(1), 1000, 10_000));

        assertThat(drawing.boxes()).hasSize(1000);
        assertThat(drawing.paths()).isEmpty();
        assertThat(drawing.note()).startsWith("Arrows are left out");
        assertSound(drawing);
    }

    static Chart randomChart(Random random, int states, int transitions) {
        List<Node> nodes = new ArrayList<>();
        List<Arrow> arrows = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        addStates(random, null, states, nodes, arrows, ids);
        Set<List<String>> ends = new LinkedHashSet<>();
        for (int i = 0; i < transitions; i++) {
            ends.add(List.of(ids.get(random.nextInt(states)), ids.get(random.nextInt(states))));
        }
        for (List<String> pair : ends) {
            arrows.add(new Arrow(
                    pair.get(0), pair.get(1), List.of(new Line("", "M".repeat(random.nextInt(12)), "", "", "", ""))));
        }
        return new Chart(nodes, arrows);
    }

    private static void addStates(
            Random random, String parent, int count, List<Node> nodes, List<Arrow> arrows, List<String> ids) {
        nodes.add(new Node("start of " + parent, parent, Shape.START, "", History.NONE, List.of()));
        arrows.add(new Arrow("start of " + parent, "S" + ids.size(), List.of()));
        int end = ids.size() + count;
        while (ids.size() < end) {
            String id = "S" + ids.size();
            ids.add(id);
            int inside = random.nextInt(3) == 0 ? random.nextInt(Math.min(8, end - ids.size()) + 1) : 0;
            Shape shape = inside > 0 ? Shape.PARENT : Shape.LEAF;
            nodes.add(new Node(id, parent, shape, id.repeat(1 + random.nextInt(12)), History.NONE, List.of()));
            if (inside > 0) {
                addStates(random, id, inside, nodes, arrows, ids);
            }
        }
    }

    /** Each box holds its title, lies in its parent and clear of its siblings; each arrow joins its two boxes. */
    private static void assertSound(Drawing drawing) {
        Map<String, Area> areas = drawing.boxes().stream()
                .collect(Collectors.toMap(box -> box.node().id(), Box::area));
        Area whole = new Area(0, 0, drawing.width(), drawing.height());
        for (Box box : drawing.boxes()) {
            Area area = box.area();
            Area around = areas.getOrDefault(box.node().parent(), whole);
            assertThat(area.width()).isGreaterThan(Lettering.width(box.node().title(), Lettering.TITLE_SIZE));
            assertThat(List.of(
                            new Point(area.x(), area.y()),
                            new Point(area.x() + area.width(), area.y() + area.height())))
                    .allMatch(corner -> holds(around, corner, 0), "inside " + around);
            assertThat(drawing.boxes())
                    .noneMatch(other -> !other.node().id().equals(box.node().id())
                            && Objects.equals(other.node().parent(), box.node().parent())
                            && overlap(area, other.area()));
        }
        for (Drawing.Path path : drawing.paths()) {
            assertOnBorder(areas.get(path.arrow().source()), path.points().get(0));
            assertOnBorder(
                    areas.get(path.arrow().target()),
                    path.points().get(path.points().size() - 1));
        }
    }

    private static void assertOnBorder(Area area, Point point) {
        assertThat(holds(area, point, 1.5) && !holds(area, point, -1.5))
                .as("%s on the border of %s", point, area)
                .isTrue();
    }

    private static boolean holds(Area area, Point point, double slack) {
        return Math.abs(point.x() - area.x() - area.width() / 2) <= area.width() / 2 + slack
                && Math.abs(point.y() - area.y() - area.height() / 2) <= area.height() / 2 + slack;
    }

    private static boolean overlap(Area a, Area b) {
        return a.x() < b.x() + b.width()
                && b.x() < a.x() + a.width()
                && a.y() < b.y() + b.height()
                && b.y() < a.y() + a.height();
    }
}
