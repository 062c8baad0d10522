package digitsanddials;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;

/** Calls the program's main, in a JVM that Check has started: for one case, or for many in turn. */
public class Runner {
    /** What writeUTF can send back. A program that prints more is run alone. */
    static final int MOST_OUTPUT = 65_535;

    public static void main(String[] args) throws Throwable {
        endWith(Long.parseLong(args[1]));
        String name = Files.readString(Path.of("main-class"));
        if (args[0].equals("one")) callMain(name, Runner.class.getClassLoader());
        else serve(name);
    }

    /** An IDE's Stop button can kill Check outright, and an endless loop must not outlive it. */
    static void endWith(long checkId) {
        ThreadGroup unseen = Thread.currentThread().getThreadGroup().getParent();
        Thread watcher = new Thread(unseen, "watcher") {
            @Override
            public void run() {
                try {
                    do sleep(1000); while (ProcessHandle.of(checkId).isPresent());
                    Runtime.getRuntime().halt(1);
                } catch (InterruptedException stopped) {
                    // Check still has its own time limit.
                }
            }
        };
        watcher.setDaemon(true);
        watcher.start();
    }

    static void callMain(String name, ClassLoader loader) throws Throwable {
        // From Java 25 on, main need not be public or static, and need not take arguments.
        boolean isLenient = Runtime.version().feature() >= 25;
        Method main = null;
        try {
            Class<?> owner = Class.forName(name, false, loader);
            for (Method each : isLenient ? owner.getDeclaredMethods() : new Method[0])
                if (each.toString().matches("(?!private).*\\.main\\((java.lang.String\\[])?\\).*")
                        && (main == null || each.getParameterCount() > 0)) main = each;
            if (main == null) main = owner.getMethod("main", String[].class);
        } catch (ClassNotFoundException | NoSuchMethodException absent) {
            // Said below.
        }
        if (main == null || !(isLenient || Modifier.isStatic(main.getModifiers()))) {
            System.err.println("No main method: " + name + " needs public static void main(String[] args)");
            System.exit(1);
        }
        main.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Answers each input with the program's output. On anything unusual this JVM just ends. */
    static void serve(String name) throws Exception {
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(System.out);
        URL[] classes = {Path.of("classes").toUri().toURL()};
        ThreadGroup group = new ThreadGroup("main");
        while (true) {
            byte[] input = requests.readUTF().getBytes(StandardCharsets.UTF_8);
            ByteArrayOutputStream output = new ByteArrayOutputStream() {
                @Override
                public void write(byte[] bytes, int from, int length) {
                    if (size() + length > MOST_OUTPUT) Runtime.getRuntime().halt(1);
                    super.write(bytes, from, length);
                }
            };
            // Buffered as the real ones are, so that closing or not flushing has the same effect.
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true));
            System.setErr(new PrintStream(OutputStream.nullOutputStream()));
            // Classes that are loaded anew have fresh static fields.
            try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
                new Thread(group, () -> {
                    try {
                        callMain(name, loader);
                    } catch (Throwable thrown) {
                        Runtime.getRuntime().halt(1);
                    }
                }, "main").start();
                for (Thread busy; (busy = busyIn(group)) != null; ) busy.join();
            }
            replies.writeUTF(output.toString(StandardCharsets.UTF_8));
            replies.flush();
        }
    }

    /** A thread that would keep a JVM alive, or null. */
    static Thread busyIn(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 16];
        for (int at = group.enumerate(threads); at-- > 0; ) if (!threads[at].isDaemon()) return threads[at];
        return null;
    }
}
