package dev.cardhouse.dist.harness;

import java.awt.EventQueue;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;

/**
 * Makes robots that need no pauses. Cacio hands input to AWT on a thread of its own, which AssertJ Swing does not wait
 * for, so each action here waits until that thread has nothing left.
 */
final class Robots {
    private Robots() {}

    static Robot create() {
        Robot robot = BasicRobot.robotWithNewAwtHierarchy();
        if (!Screen.isVirtual()) {
            return robot;
        }
        robot.settings().delayBetweenEvents(0);
        robot.settings().eventPostingDelay(0);
        robot.settings().simpleWaitForIdle(true);
        Queue<?> input = cacioQueue();
        Thread pump = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("CacioEventPump"))
                .findFirst()
                .orElseThrow();
        return (Robot) Proxy.newProxyInstance(
                Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, (proxy, method, arguments) -> {
                    try {
                        return method.invoke(robot, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    } finally {
                        if (!EventQueue.isDispatchThread()) {
                            while (!input.isEmpty() || pump.getState() != Thread.State.WAITING) {
                                LockSupport.parkNanos(50_000);
                            }
                            robot.waitForIdle();
                        }
                    }
                });
    }

    private static Queue<?> cacioQueue() {
        try {
            Class<?> source = Class.forName("com.github.caciocavallosilano.cacio.ctc.CTCEventSource");
            Method instance = source.getDeclaredMethod("getInstance");
            Field queue = source.getDeclaredField("queue");
            instance.setAccessible(true);
            queue.setAccessible(true);
            return (Queue<?>) queue.get(instance.invoke(null));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cacio has changed", e);
        }
    }
}
