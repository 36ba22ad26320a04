package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratedApiTest {
    private static final Source ENEMY = Source.of("""
            @StateMachine(context = StringBuilder.class, initial = "IDLE")
            @MessageDef(name = "HIT", payload = int.class, urgent = true)
            @MessageDef(name = {"ANIM_EVENT", "SHOUT"}, payload = String.class, id = 40)
            @MessageDef(name = "CALM")
            @Transition(from = "IDLE", to = "COMBAT", when = "!isAlone")
            @Transition(from = "COMBAT", to = {"IDLE", "HURT"})
            @Transition(from = "COMBAT", to = "IDLE", on = "CALM", guard = "isAlone", action = "note")
            @Transition(from = "*", to = "DEAD", on = "HIT", guard = "isLethal")
            @Transition(from = "*", to = "HURT", on = "HIT", action = {"lose", "note", "lose"})
            @Transition(from = "HURT", to = "COMBAT", after = "stagger")
            public enum Enemy {
                @StateDef(terminal = true) DEAD,
                IDLE,
                @StateDef(handles = "SHOUT", history = History.DEEP) COMBAT,
                @StateDef(parent = "COMBAT") @Transition(to = "ATTACK", after = "1m 30s") CHASE,
                @StateDef(parent = "COMBAT", ownHandler = true, handles = {"ANIM_EVENT", "SHOUT"}) ATTACK,
                @StateDef(argument = Number.class) HURT
            }
            """);
    private static final Source BRAIN = Source.of("""
            class Brain implements EnemyBehavior, EnemyBehavior.AttackHandler {
                @Override public boolean isAlone(EnemyMachine m) { return false; }
                @Override public boolean isLethal(EnemyMachine m, Integer damage) { return damage > 9; }
                @Override public void lose(EnemyMachine m, Integer damage) { m.context().append("lose" + damage + " "); }
                @Override public void note(EnemyMachine m) { m.context().append("note "); }
                @Override public java.time.Duration stagger(EnemyMachine m) { return java.time.Duration.ofSeconds(3); }
                @Override public void enterHurt(EnemyMachine m, Number n) { m.context().append("hurt" + n + " "); }
                @Override public void exitHurt(EnemyMachine m) { m.context().append("better "); }
                @Override public FromCombat onShoutInCombat(EnemyMachine m, String s) { return FromCombat.toHurt(0.5); }
                @Override public AttackHandler attackHandler() { return this; }
                @Override public void enter(EnemyMachine m) { m.context().append("attack "); }
                @Override public FromAttack fixedUpdate(EnemyMachine m, float dt) { return FromAttack.toIdle(); }
                @Override public FromAttack onAnimEvent(EnemyMachine m, String s) { return FromAttack.stay(); }
                @Override public FromAttack onShout(EnemyMachine m, String s) { return FromAttack.pass(); }
            }
            """);

    @TempDir
    Path directory;

    private List<String> run(String statements) throws Exception {
        return Toolchain.JAVAC
                .compile(directory, ENEMY, BRAIN, Source.probe(statements))
                .run();
    }

    @ParameterizedTest
    @EnumSource
    void everyKindOfCallbackIsReached(Toolchain toolchain) throws Exception {
        Source probe = Source.probe("""
                EnemyMachine m = new EnemyMachine(new Brain(), new StringBuilder()).start();
                m.addListener((machine, from, to) -> log.add(to));
                m.update(0f);
                m.update(Duration.ofSeconds(90));
                log.add(m.fire(EnemyMessages.ANIM_EVENT, "swing"));
                log.add(m.tryFire(EnemyMessages.CALM));
                m.fire(EnemyMessages.SHOUT, "hey");
                m.fire(EnemyMessages.HIT, 2);
                m.update(Duration.ofSeconds(3));
                m.fixedUpdate(1f);
                m.fire(EnemyMessages.HIT, 10);
                log.add(m.context());
                """);

        assertThat(toolchain.compile(directory, ENEMY, BRAIN, probe).run())
                .containsExactly(
                        "CHASE",
                        "ATTACK",
                        "HANDLED",
                        "BLOCKED",
                        "HURT",
                        "HURT",
                        "ATTACK",
                        "IDLE",
                        "DEAD",
                        "attack hurt0.5 lose2 note lose2 better hurt2 better attack ");
    }

    @Test
    void idsCountOnFromTheLastPinnedOne() throws Exception {
        assertThat(run("""
                for (MessageType<Enemy, ?> type : EnemyMessages.values()) {
                    log.add(type.name() + " " + type.id() + " " + type.payloadType().getSimpleName() + " " + type.isUrgent());
                }
                """))
                .containsExactly(
                        "HIT 1 Integer true",
                        "ANIM_EVENT 40 String false",
                        "SHOUT 41 String false",
                        "CALM 42 Void false");
    }

    @Test
    void lookupsGiveTheConstantOrNameWhatThereIs() throws Exception {
        List<String> log = run("""
                log.add(EnemyMessages.byId(EnemyMessages.Id.SHOUT).equals(EnemyMessages.SHOUT));
                log.add(EnemyMessages.byName("CALM").equals(EnemyMessages.CALM));
                try { EnemyMessages.byId(2); } catch (IllegalArgumentException e) { log.add(e.getMessage()); }
                try { EnemyMessages.byName(null); } catch (IllegalArgumentException e) { log.add("refused"); }
                try { EnemyMessages.values().set(0, null); } catch (UnsupportedOperationException e) { log.add("fixed"); }
                """);

        assertThat(log).startsWith("true", "true").endsWith("refused", "fixed");
        assertThat(log.get(2)).contains("id 2", "SHOUT (41)");
    }

    @Test
    void constructorsRefuseNull() throws Exception {
        assertThat(run("""
                try { new EnemyMachine(null, new StringBuilder()); } catch (NullPointerException e) { log.add(e.getMessage()); }
                try { new EnemyMachine(new Brain(), null); } catch (NullPointerException e) { log.add(e.getMessage()); }
                """))
                .containsExactly("EnemyMachine needs a behavior, not null", "EnemyMachine needs a context, not null");
    }

    @Test
    void aMachineAddsOnlyItsContextAndTheStarters() throws Exception {
        assertThat(run("""
                for (java.lang.reflect.Method method : EnemyMachine.class.getDeclaredMethods()) {
                    if (!method.isSynthetic()) log.add(method.getName() + ":" + method.getReturnType().getSimpleName());
                }
                """))
                .containsExactlyInAnyOrder(
                        "context:StringBuilder",
                        "start:EnemyMachine",
                        "startAt:EnemyMachine",
                        "startAt:EnemyMachine",
                        "restore:EnemyMachine");
    }

    @Test
    void onlyAMoveWithAnArgumentIsMadeAnew() throws Exception {
        assertThat(run("""
                log.add(EnemyBehavior.FromChase.toIdle() == EnemyBehavior.FromChase.toIdle());
                log.add(EnemyBehavior.FromChase.toHurt(1) == EnemyBehavior.FromChase.toHurt(1));
                """)).containsExactly("true", "false");
    }

    @Test
    void theSmallestMachineNeedsNoBehavior() throws Exception {
        Source door = Source.of("""
                @StateMachine
                @Transition(from = "CLOSED", to = "OPEN")
                @Transition(from = "OPEN", to = "CLOSED")
                enum Door { CLOSED, OPEN }
                """);
        Source probe = Source.probe("""
                DoorMachine m = new DoorMachine().start();
                m.update(1f);
                log.add(m.switchTo(Door.OPEN));
                log.add(m.state());
                """);

        assertThat(Toolchain.JAVAC.compile(directory, door, probe).run()).containsExactly("SWITCHED", "OPEN");
    }

    @Test
    void theMachinesSettingsReachTheRuntime() throws Exception {
        Source lamp = Source.of("""
                @StateMachine(name = "Light", capacity = 2, tickOrder = TickOrder.DISPATCH_OR_UPDATE,
                        messagePolicy = MessagePolicy.DISCARD_ON_SWITCH)
                @MessageDef(name = "KEPT", keepOnSwitch = true)
                @MessageDef(name = "LOST")
                @Transition(from = "OFF", to = "ON")
                @Transition(from = "ON", to = "OFF", on = {"KEPT", "LOST"})
                enum Lamp { OFF, ON }
                """);
        Source probe = Source.probe("""
                LightMachine m = new LightMachine(new LightBehavior() {
                    @Override public FromOff updateOff(LightMachine m, float dt) { log.add("updated"); return FromOff.stay(); }
                    @Override public FromOn updateOn(LightMachine m, float dt) { log.add("updated"); return FromOn.stay(); }
                    @Override public void exitOn(LightMachine m) { log.add(m.message().name()); }
                }).start();
                m.send(LightMessages.LOST);
                m.send(LightMessages.KEPT);
                try { m.send(LightMessages.KEPT); } catch (IllegalStateException e) { log.add("full"); }
                m.switchTo(Lamp.ON);
                m.update(1f);
                """);

        assertThat(Toolchain.JAVAC.compile(directory, lamp, probe).run()).containsExactly("full", "KEPT");
    }

    @Test
    void constantsMayHoldTheirOwnMachinesMessages() throws Exception {
        Source key = Source.of("""
                @StateMachine
                @MessageDef(name = "PRESS")
                @Transition(from = "UP", to = "DOWN", on = "PRESS")
                enum Key {
                    UP(KeyMessages.PRESS), @StateDef(terminal = true) DOWN(null);
                    final MessageType<Key, Void> next;
                    Key(MessageType<Key, Void> next) { this.next = next; }
                }
                """);
        Source probe = Source.probe("""
                log.add(KeyMessages.PRESS.name());
                log.add(new KeyMachine().start().fire(Key.UP.next));
                """);

        assertThat(Toolchain.JAVAC.compile(directory, key, probe).run()).containsExactly("PRESS", "SWITCHED");
    }

    @Test
    void javadocSaysWhenACallbackRunsAndWhereItsStateMayGo() throws IOException {
        String behavior = Toolchain.JAVAC.compile(directory, ENEMY).generated().get("app/EnemyBehavior.java");

        assertThat(behavior)
                .containsSubsequence(
                        "Runs when {@link Enemy#CHASE} is entered.",
                        "may go to ATTACK, IDLE, HURT or DEAD.",
                        "void enterChase(")
                .containsSubsequence("from any state to {@link Enemy#DEAD} on HIT", "boolean isLethal(");
    }
}
