"use strict";(globalThis.digitsAndDials_5fb82610||=[]).push([[100],{112(t,e,r){var a=r(6161),n=r(4409),i=r(9861),s=r(7907),o=r(3111),l=r(2409),c=r(6668),u=r(2546),d=r(5177),g=r(4235);let p=`// Digits & Dials: this file holds your program and its test cases, and checks the one with the other.
//
//     java Check.java [--budget SECONDS] [--timeout SECONDS] [--cases N]
//
// It needs a JDK 11 or later, and no network. In an IDE, paste it into a file of any name, below the
// package line if there is one. To check a changed program, make a new file on the page.

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

class Check {
    /** Exits with 0 for a pass, 1 for a counter-example, and 2 if the check is inconclusive or could not run. */
    public static void main(String[] args) {
        writeUtf8WithoutLocale();
        int status = 2;
        try {
            Map<String, Integer> options = readOptions(args);
            List<Case> cases = Case.all();
            cases = cases.subList(0, Math.min(cases.size(), options.get("--cases")));
            System.out.println(word("searching", options.get("--budget")));
            boolean isBudgetChosen = List.of(args).contains("--budget");
            Search search = new Search(new Program(), options.get("--budget"), isBudgetChosen, options.get("--timeout"));
            search.run(cases);
            status = report(search);
        } catch (CannotRun refusal) {
            System.out.println("\\n" + word("couldNotRun") + " " + printable(refusal.getMessage()));
        } catch (Exception error) {
            System.out.println("\\n" + word("couldNotRun") + " " + error);
        }
        System.exit(status);
    }

    static Map<String, Integer> readOptions(String[] args) throws CannotRun {
        Map<String, Integer> options = new HashMap<>();
        Generated.OPTIONS.forEach((name, value) -> options.put(name, Integer.valueOf(value)));
        for (int at = 0; at < args.length; at += 2) {
            if (!options.containsKey(args[at]) || at + 1 == args.length || !args[at + 1].matches("[1-9]\\\\d{0,5}"))
                throw new CannotRun(word("badOption") + " " + args[at]);
            options.put(args[at], Integer.valueOf(args[at + 1]));
        }
        return options;
    }

    /** The program was not tried fairly, so there is no verdict on it. */
    @SuppressWarnings("serial")
    static class CannotRun extends Exception {
        CannotRun(String message) {
            super(message);
        }
    }

    static class Case {
        static final Comparator<Case> SMALLEST_FIRST =
            Comparator.<Case>comparingInt(each -> each.input.length()).thenComparing(each -> each.input);

        final String input, answer, link;
        final long size;

        Case(String[] fields) {
            input = fields[0];
            answer = fields[1];
            link = Generated.PAGE + fields[2];
            size = Long.parseLong(fields[3]);
        }

        static List<Case> all() throws IOException {
            InputStream packed = new ByteArrayInputStream(Base64.getDecoder().decode(Generated.CASES));
            String text = new String(new InflaterInputStream(packed).readAllBytes(), UTF_8);
            List<Case> cases = new ArrayList<>();
            for (String record : text.split("\\f")) cases.add(new Case(record.split("\\t")));
            return cases;
        }
    }

    enum Verdict { agreed, wrong, crash, flood, timeout, inconclusive }

    /** The page's rule. \`runs\` has the result of every case in order, with null for one that did not run. */
    static Verdict verdictOf(List<Verdict> runs) {
        for (Verdict run : runs) if (run == Verdict.wrong || run == Verdict.crash || run == Verdict.flood) return run;
        if (runs.contains(Verdict.timeout)) return Verdict.timeout;
        List<Verdict> opening = runs.subList(0, Math.min(runs.size(), Generated.OPENING_CASES));
        boolean isUnfinished = opening.isEmpty() || opening.contains(null) || runs.contains(Verdict.inconclusive);
        return isUnfinished ? Verdict.inconclusive : Verdict.agreed;
    }

    /** One case, and what the program made of it. */
    static class Trial {
        final Case of;
        final Verdict verdict;
        final String got, detail;

        Trial(Case of, Verdict verdict, String got, String detail) {
            this.of = of;
            this.verdict = verdict;
            this.got = got;
            this.detail = detail;
        }

        static Trial finished(Case of, String output) {
            String got = Generated.ALLOWS_LEADING_SPACE ? output.strip() : output.stripTrailing();
            if (Generated.ANSWERS_LAST) got = got.substring(got.lastIndexOf('\\n') + 1).strip();
            return new Trial(of, got.equals(of.answer) ? Verdict.agreed : Verdict.wrong, got, "");
        }
    }

    /**
     * Slow is not wrong, and the opening cases may outlast the default budget. If the user set the budget,
     * no case starts after it, and all is over one time limit later.
     */
    static class Search {
        final Program program;
        final long startedAt = now(), budgetMs, limitMs;
        final boolean isBudgetChosen;
        long endsAt;
        List<Verdict> runs;
        Trial found;
        /** The case that ran out of time twice, and one that did once with no time for a second try. */
        Case tooSlow, doubtful;

        Search(Program program, int budgetSeconds, boolean isBudgetChosen, int limitSeconds) {
            this.program = program;
            this.isBudgetChosen = isBudgetChosen;
            budgetMs = budgetSeconds * 1000L;
            limitMs = limitSeconds * 1000L;
            endsAt = isBudgetChosen ? startedAt + budgetMs + limitMs : Long.MAX_VALUE;
        }

        void run(List<Case> cases) throws Exception {
            runs = Arrays.asList(new Verdict[cases.size()]);
            long newCasesUntil = startedAt + budgetMs, ceiling = Long.MAX_VALUE, largestAgreed = -1;
            for (int at = 0, timeouts = 0; at < cases.size() && timeouts < Generated.MAX_TIMEOUTS; at++) {
                Case each = cases.get(at);
                if (each.size >= ceiling && each.size > largestAgreed) continue;
                boolean mayOutlastBudget = !isBudgetChosen && timeouts == 0 && at < Generated.OPENING_CASES;
                Trial trial = now() < newCasesUntil || mayOutlastBudget ? attempt(each) : null;
                if (trial != null && trial.verdict == Verdict.timeout && tooSlow == null) {
                    runs.set(at, Verdict.inconclusive);
                    trial = attempt(each);
                    if (trial == null) doubtful = each;
                    else if (trial.verdict == Verdict.timeout) tooSlow = each;
                    if (!isBudgetChosen) newCasesUntil = Math.max(newCasesUntil, now() + Generated.AFTER_TIMEOUT_MS);
                }
                if (trial == null) return;
                runs.set(at, trial.verdict);
                if (trial.verdict == Verdict.timeout) {
                    timeouts++;
                    ceiling = Math.min(ceiling, each.size);
                } else if (trial.verdict == Verdict.agreed) {
                    largestAgreed = Math.max(largestAgreed, each.size);
                } else {
                    found = trial;
                    shrink(cases.subList(at, cases.size()));
                    return;
                }
            }
        }

        /** Other kinds of failure are passed over, so that it keeps to one fault. */
        void shrink(List<Case> rest) throws Exception {
            System.out.println(word("shrinking"));
            endsAt = Math.min(endsAt, now() + Math.min((long) (Generated.SHRINKING_SHARE * budgetMs), Generated.MAX_SHRINKING_MS));
            List<Case> sorted = new ArrayList<>(rest);
            sorted.sort(Case.SMALLEST_FIRST);
            for (Case each : sorted.subList(0, sorted.indexOf(found.of))) {
                Trial trial = attempt(each);
                if (trial == null) return;
                if (trial.verdict != found.verdict) continue;
                found = trial;
                return;
            }
        }

        /** Null if the search's time ran out first. */
        Trial attempt(Case each) throws Exception {
            if (now() >= endsAt) return null;
            if (program.agreesQuickly(each, Math.min(limitMs, endsAt - now()))) return Trial.finished(each, each.answer);
            long allowedMs = Math.min(limitMs, endsAt - now());
            Trial trial = program.runAlone(each, allowedMs);
            return trial.verdict == Verdict.timeout && allowedMs < limitMs ? null : trial;
        }
    }

    /**
     * Your program, in a folder of its own. Starting a JVM takes longer than most cases, so they are first
     * tried in one that is kept. Only agreement counts there: any failure comes from a JVM of its own.
     */
    static class Program {
        static final int MOST_ERRORS = 1 << 13, QUICK_LIMIT_MS = 2000;
        /** The first cases always run alone, which shows a program that acts otherwise in a kept JVM. */
        static final int FIRST_ALONE = 2;
        /** How a JVM, or Runner, says that the program never began. */
        static final String NOT_STARTED = "(?s)(Error occurred during initialization of|No main method:).*";
        static final String OUR_FRAMES = "(?m)^\\t(\\\\.\\\\.\\\\. \\\\d+ more|at (java\\\\.base/(jdk\\\\.internal|java\\\\.lang\\\\.(reflect|invoke))"
            + "|digitsanddials\\\\.Runner|(\\\\S+\\\\.)?" + Generated.CALLER_CLASS + ")\\\\..*)\\\\R?";

        final Path folder = Files.createTempDirectory("digits-and-dials-");
        Process kept;
        int runsAlone, hits, misses;
        boolean isClosed;

        Program() throws IOException, CannotRun {
            Runtime.getRuntime().addShutdownHook(new Thread(this::close));
            ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow(() -> new CannotRun(word("needsJdk")));
            String classes = Files.createDirectory(folder.resolve("classes")).toString();
            List<String> arguments = new ArrayList<>(
                List.of("-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", classes, "-d", classes));
            for (Map.Entry<String, String> source : Generated.SOURCES.entrySet()) {
                Path path = folder.resolve(source.getKey());
                Files.createDirectories(path.getParent());
                arguments.add(Files.write(path, source.getValue().getBytes(UTF_8)).toString());
            }
            Files.writeString(folder.resolve("main-class"), Generated.MAIN_CLASS);
            StringWriter messages = new StringWriter();
            PrintWriter writer = new PrintWriter(messages);
            if (javac.run(writer, writer, arguments.toArray(new String[0])) != 0)
                throw new CannotRun(word("doesNotCompile") + "\\n" + messages.toString().replace(folder + File.separator, ""));
        }

        /** With a judge's settings, and none of this machine's. */
        ProcessBuilder jvm(String mode) {
            List<String> command = new ArrayList<>(Generated.JVM_OPTIONS);
            command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(List.of(
                "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US",
                "-cp", "classes", "digitsanddials.Runner", mode, String.valueOf(ProcessHandle.current().pid())));
            ProcessBuilder builder = new ProcessBuilder(command);
            builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
            builder.environment().put("ONLINE_JUDGE", "1");
            return builder.directory(folder.toFile());
        }

        boolean agreesQuickly(Case each, long limitMs) throws IOException, InterruptedException {
            // A program that often exits, or is slow, gains nothing here.
            if (runsAlone < FIRST_ALONE || misses > 2 + hits / 4) return false;
            if (kept == null) kept = jvm("many").redirectError(ProcessBuilder.Redirect.DISCARD).start();
            Process process = kept;
            Future<String> output = inBackground(() -> {
                new DataOutputStream(process.getOutputStream()).writeUTF(each.input);
                process.getOutputStream().flush();
                return new DataInputStream(process.getInputStream()).readUTF();
            });
            try {
                String printed = output.get(Math.min(limitMs, QUICK_LIMIT_MS), MILLISECONDS);
                if (Trial.finished(each, printed).verdict == Verdict.agreed) {
                    hits++;
                    return true;
                }
            } catch (ExecutionException | TimeoutException ended) {
                // The run alone will tell why.
            }
            kill(process.toHandle());
            kept = null;
            misses++;
            return false;
        }

        Trial runAlone(Case each, long limitMs) throws Exception {
            runsAlone++;
            Path input = Files.writeString(folder.resolve("case-" + runsAlone), each.input);
            Process process = jvm("one").redirectInput(input.toFile()).start();
            Future<byte[]> printed = inBackground(() -> {
                byte[] bytes = process.getInputStream().readNBytes(Generated.MAX_OUTPUT_BYTES + 1);
                if (bytes.length > Generated.MAX_OUTPUT_BYTES) kill(process.toHandle());
                return bytes;
            });
            Future<String> errorText = inBackground(() -> lastErrorIn(process.getErrorStream()));
            if (!process.waitFor(limitMs, MILLISECONDS)) {
                kill(process.toHandle());
                return new Trial(each, Verdict.timeout, "", "");
            }
            // Ctrl+C reaches the program too, and that is no crash of its own.
            if (process.exitValue() == 130 || process.exitValue() == 0xC000013A) Thread.sleep(500);
            synchronized (this) {
                if (isClosed) throw new CannotRun(word("nothingKnown"));
            }
            byte[] bytes = printed.get(QUICK_LIMIT_MS + limitMs, MILLISECONDS);
            String output = new String(bytes, UTF_8);
            if (bytes.length > Generated.MAX_OUTPUT_BYTES) return new Trial(each, Verdict.flood, output, "");
            if (process.exitValue() == 0) return Trial.finished(each, output);
            String errors = errorText.get(QUICK_LIMIT_MS + limitMs, MILLISECONDS).replaceAll(OUR_FRAMES, "");
            if ((output + errors).matches(NOT_STARTED)) throw new CannotRun(word("doesNotStart") + "\\n" + output + errors);
            // A function that did not return has no answer, whatever it printed.
            String got = Generated.ANSWERS_LAST ? "" : output.strip();
            return new Trial(each, Verdict.crash, got, "exit status " + process.exitValue() + "\\n" + errors);
        }

        /** The last stack trace, or else the last words. All is read, or the program would wait to write. */
        static String lastErrorIn(InputStream errors) throws IOException {
            Reader reader = new InputStreamReader(errors, UTF_8);
            StringBuilder text = new StringBuilder();
            char[] part = new char[MOST_ERRORS];
            for (int length; (length = reader.read(part)) >= 0; ) {
                int trace = text.append(part, 0, length).lastIndexOf("Exception in thread");
                if (trace < 0) text.delete(0, Math.max(0, text.length() - MOST_ERRORS));
                else text.delete(0, trace).setLength(Math.min(text.length(), MOST_ERRORS));
            }
            return text.toString();
        }

        static <T> Future<T> inBackground(Callable<T> work) {
            FutureTask<T> task = new FutureTask<>(work);
            new Thread(task).start();
            return task;
        }

        static void kill(ProcessHandle process) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }

        synchronized void close() {
            isClosed = true;
            ProcessHandle.current().children().forEach(child -> {
                kill(child);
                // Windows cannot delete the folder of a living process.
                child.onExit().completeOnTimeout(child, QUICK_LIMIT_MS, MILLISECONDS).join();
            });
            try (Stream<Path> paths = Files.walk(folder)) {
                paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
            } catch (IOException leftToTheSystem) {
                // It is among the temporary files.
            }
        }
    }

    static int report(Search search) {
        int seconds = (int) (search.limitMs / 1000), agreed = Collections.frequency(search.runs, Verdict.agreed);
        Trial found = search.found;
        if (found != null) {
            System.out.println("\\n" + word(found.verdict.name()) + ".");
            printBlock("input", found.of.input);
            printBlock("right", found.of.answer);
            printBlock("yours", found.got.isEmpty() ? word("nothing") : shortened(found.got, 200));
            if (!found.detail.isEmpty()) printBlock("ending", shortened(found.detail, 1500));
            String hint = hintFor(found, agreed);
            if (hint != null) System.out.println(word(hint));
            System.out.println(word("explained") + ": " + found.of.link);
        }
        if (search.tooSlow != null) {
            System.out.println();
            printBlock("tooSlow", search.tooSlow.input);
            System.out.println(word("timedOutTwice", seconds));
            if (found == null && agreed > 0) System.out.println(word("noWrongAnswer", agreed));
        }
        Verdict verdict = verdictOf(search.runs);
        if (verdict == Verdict.agreed) {
            String summary = word(agreed < Generated.OPENING_CASES ? "agreedOnFew" : "agreed", agreed);
            System.out.println("\\n" + summary + (search.runs.contains(null) ? " " + word("outOfTime") : ""));
            return 0;
        }
        if (verdict != Verdict.inconclusive) return 1;
        String reason = search.doubtful != null
            ? word("doubtful", seconds)
            : word("unfinished", Math.min(search.runs.size(), Generated.OPENING_CASES));
        System.out.println("\\n" + String.join(" ", word("timeUp"), word("agreedSoFar", agreed), reason, word("toFinish")));
        if (search.doubtful != null) printBlock("unanswered", search.doubtful.input);
        return 2;
    }

    /** A fault in how the program meets the judge, and not in its method. */
    static String hintFor(Trial trial, int agreed) {
        if (agreed == 0 && trial.detail.matches("(?s).*(FileNotFound|NoSuchFile)[^\\n]*\\\\.txt.*")) return "readsFile";
        if (trial.verdict != Verdict.wrong) return null;
        if (agreed == 0 && trial.got.isEmpty()) return "printsNothing";
        if (!trial.got.endsWith(trial.of.answer)) return null;
        String before = trial.got.substring(0, trial.got.length() - trial.of.answer.length());
        if (before.isBlank()) return "spaceBefore";
        return before.matches("(?s).*" + Generated.ENDS_OTHER_TEXT) ? "printsMore" : null;
    }

    static void printBlock(String title, String text) {
        System.out.println(word(title) + ":");
        printable(text).lines().forEach(line -> System.out.println("  " + line));
    }

    /** A program's output must not drive the terminal. */
    static String printable(String text) {
        return text.replace("\\r\\n", "\\n").replaceAll("[\\\\p{Cc}&&[^\\n\\t]]", "?").stripTrailing();
    }

    static String shortened(String text, int most) {
        return text.length() > most ? text.substring(0, most) + "..." : text;
    }

    static String word(String name) {
        return Generated.WORDS.get(name);
    }

    static String word(String name, int count) {
        return word(count == 1 ? name + ".one" : name).replace("#", String.valueOf(count));
    }

    /** Where no locale is set, Java would print a question mark for each letter beyond ASCII. */
    static void writeUtf8WithoutLocale() {
        String name = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
        if (name.equals(US_ASCII.name()) || US_ASCII.aliases().contains(name))
            System.setOut(new PrintStream(System.out, true, UTF_8));
    }

    static long now() {
        return System.nanoTime() / 1_000_000;
    }

    /** What the page fills in. It is all ASCII, so that the file's encoding does not matter. */
    static class Generated {
        static final String PAGE = text("{{page}}");
        static final String MAIN_CLASS = text("{{mainClass}}");
        /** Whether a main of ours prints the answer last, after whatever your function prints. */
        static final boolean ANSWERS_LAST = Boolean.parseBoolean("{{answersLast}}");
        static final boolean ALLOWS_LEADING_SPACE = Boolean.parseBoolean("{{allowsLeadingSpace}}");
        static final int OPENING_CASES = Integer.parseInt("{{openingCases}}");
        static final int MAX_OUTPUT_BYTES = Integer.parseInt("{{maxOutputBytes}}");
        static final int MAX_TIMEOUTS = Integer.parseInt("{{maxTimeouts}}");
        static final int AFTER_TIMEOUT_MS = Integer.parseInt("{{afterTimeoutMs}}");
        static final int MAX_SHRINKING_MS = Integer.parseInt("{{maxShrinkingMs}}");
        static final double SHRINKING_SHARE = Double.parseDouble("{{shrinkingShare}}");
        static final String CALLER_CLASS = "{{callerClass}}";
        static final String ENDS_OTHER_TEXT = "{{endsOtherText}}";
        static final List<String> JVM_OPTIONS = List.of("{{jvmOptions}}");
        static final Map<String, String> OPTIONS = pairs("{{options}}");
        static final Map<String, String> SOURCES = pairs("{{sources}}");
        static final Map<String, String> WORDS = pairs("{{words}}");
        /** Deflated. Each case is an input, its answer, the end of its link, and its size. */
        static final String CASES = text("{{cases}}");

        /** One constant cannot be longer than 64 kB. */
        static String text(String... parts) {
            return String.join("", parts);
        }

        static Map<String, String> pairs(String... items) {
            Map<String, String> pairs = new HashMap<>();
            for (int at = 0; at < items.length; at += 2) pairs.put(items[at], items[at + 1]);
            return pairs;
        }
    }
}
`,h=" ".repeat(12),m=/[^\n]{1,110}\n?|\n/g,S={"\n":"\\n","\r":"\\r","	":"\\t",'"':'\\"',"\\":"\\\\"},f=t=>S[t]??"\\u".concat(t.charCodeAt(0).toString(16).padStart(4,"0")),w=t=>'"'.concat(t.replace(/[^ -~]|["\\]/g,f),'"');function T(t){let e=(t.match(m)??[]).map(w);return e.length<2?w(t):e.map((t,r)=>`
`.concat(h).concat(t).concat(r+1<e.length?(r+1)%190?" +":",":"")).join("")}let v=t=>Object.entries(t).map(([t,e])=>{let r=T(e);return`
`.concat(h).concat(w(t),", ").concat(r.includes(`
`)?"text(".concat(r,")"):r)}).join(","),y=`package digitsanddials;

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
                if (each.toString().matches("(?!private).*\\\\.main\\\\((java.lang.String\\\\[])?\\\\).*")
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
`;var C=r(2928);let b={searching:t=>"Looking for a counter-example, for about ".concat(t," s, or longer if the program is slow\u2026"),input:"Input",right:"Right answer",yours:"Your output",ending:"How it ended",explained:"See it explained",spaceBefore:"The number is right, but white space comes before it, which a judge counts as wrong.",unfinished:t=>"A pass needs all of the first ".concat(t," cases."),toFinish:"For a verdict, run it again without --budget, or with a larger one.",needsJdk:"This Java has no compiler. Use a JDK 11 or later, not a JRE.",badOption:"The options are --budget, --timeout and --cases, each with a whole number above 0. Check this one:"},I={searching:t=>"\uBC18\uB840\uB97C \uCC3E\uB294 \uC911\uC785\uB2C8\uB2E4. ".concat(t,"\uCD08\uCBE4 \uAC78\uB9AC\uACE0, \uB290\uB9B0 \uD504\uB85C\uADF8\uB7A8\uC740 \uB354 \uAC78\uB9BD\uB2C8\uB2E4\u2026"),input:"\uC785\uB825",right:"\uC815\uB2F5",yours:"\uB0B4 \uCD9C\uB825",ending:"\uC885\uB8CC \uC6D0\uC778",explained:"\uD480\uC774 \uBCF4\uAE30",spaceBefore:"\uC22B\uC790\uB294 \uB9DE\uC9C0\uB9CC \uADF8 \uC55E\uC5D0 \uACF5\uBC31\uC774\uB098 \uBE48 \uC904\uC774 \uC788\uC5B4\uC11C \uCC44\uC810\uC5D0\uC11C\uB294 \uC624\uB2F5\uC785\uB2C8\uB2E4.",unfinished:t=>"\uCC98\uC74C \uC785\uB825 ".concat(t,"\uAC1C\uAC00 \uBAA8\uB450 \uC77C\uCE58\uD574\uC57C \uD1B5\uACFC\uC785\uB2C8\uB2E4."),toFinish:"\uD310\uC815\uC744 \uBC1B\uC73C\uB824\uBA74 --budget\uC744 \uBE7C\uAC70\uB098 \uB298\uB824\uC11C \uB2E4\uC2DC \uC2E4\uD589\uD558\uC138\uC694.",needsJdk:"\uC774 Java\uC5D0\uB294 \uCEF4\uD30C\uC77C\uB7EC\uAC00 \uC5C6\uC2B5\uB2C8\uB2E4. JRE\uAC00 \uC544\uB2CC JDK 11 \uC774\uC0C1\uC73C\uB85C \uC2E4\uD589\uD558\uC138\uC694.",badOption:"\uC635\uC158\uC740 --budget, --timeout, --cases\uC774\uACE0, \uAC12\uC740 1 \uC774\uC0C1\uC758 \uC815\uC218\uC785\uB2C8\uB2E4. \uD655\uC778\uD560 \uC635\uC158:"},O="Check.java";var M=r(7001),A=r(5655),E=r(1042),L=r(7990),_=r(533),j=r(6872),x=r(738),k=r(4167);function R(t,e){return e||(e=t.slice(0)),Object.freeze(Object.defineProperties(t,{raw:{value:Object.freeze(e)}}))}function P(t,e,r,a){var n,i=arguments.length,s=i<3?e:null===a?a=Object.getOwnPropertyDescriptor(e,r):a;if("object"==typeof Reflect&&"function"==typeof Reflect.decorate)s=Reflect.decorate(t,e,r,a);else for(var o=t.length-1;o>=0;o--)(n=t[o])&&(s=(i<3?n(s):i>3?n(e,r,s):n(e,r))||s);return i>3&&s&&Object.defineProperty(e,r,s),s}function U(){let t=R(['<p class="outdated">',"</p>"]);return U=function(){return t},t}function F(){let t=R(['<div class="card java ',`">
      `,`
      <h2>`,`</h2>
      <p>`,`</p>
      <div class="actions">
        <button class=`," ?disabled="," @click=",">",`</button>
        <button ?disabled=`," @click=",">",`</button>
        <span class="aside">`,`</span>
      </div>
      <p>`,`</p>
      <copy-box .language=`," .label="," .text=",`></copy-box>
    </div>`]);return F=function(){return t},t}class N extends x.w{willUpdate(t){if(!t.has("source")&&!t.has("language"))return;let{puzzle:e}=this.setup;this.file=function(t){let{page:e,language:r}=t,{files:a,entry:n,answersLast:h}=t.project,m={page:T(e),mainClass:T(n),answersLast:w(String(h)),allowsLeadingSpace:w(String(u.n(t.puzzle))),openingCases:w(String(s.g(t=>t.openingCases()))),maxOutputBytes:w(String(c.$)),maxTimeouts:w(String(5)),afterTimeoutMs:w(String(4e3)),maxShrinkingMs:w(String(3e4)),shrinkingShare:w(String(.4)),callerClass:w(l.l),endsOtherText:w(o.O.source),jvmOptions:l.L.map(w).join(", "),options:v({"--budget":String(g.z.budgetSeconds),"--timeout":String(g.z.timeoutSeconds),"--cases":String(2e3)}),sources:v({...a,"digitsanddials/Runner.java":y}),words:v(function(t){let{verdicts:e,hints:r,progress:a,slowest:n,likely:i,speed:s,memory:o,unfinished:l,...c}=C.D[t];return Object.fromEntries(Object.entries({...c,...e,...r,...{en:b,ko:I}[t]}).flatMap(([t,e])=>"string"==typeof e?[[t,e]]:[[t,e(987).replace(String(987),"#")],["".concat(t,".one"),e(1)]]).map(([t,e])=>[t,e.replace("\u2026","...")]))}(r)),cases:T(function({puzzle:t,queryOf:e}){let r=s.g(e=>e.testCases(t,g.z.seed,2e3)).map(t=>[t.input,t.answer,e(t),d.$(t)].join("	"));return btoa(i.A(i.c(i.fe(r.join("\f"))),!0))}(t))};return p.replace(/"\{\{(\w+)\}\}"/g,(t,e)=>m[e]??t)}({puzzle:e,project:M.O(this.source,L.O[e].call),language:this.language,page:j.Z(),queryOf:({setup:t})=>A.m({...E.L(t),step:""})}),this.copying=void 0}updated(t){t.has("source")&&requestAnimationFrame(()=>this.parentElement?.scrollIntoView({block:"nearest"}))}async copy(){try{await navigator.clipboard.writeText(this.file),this.copying="done"}catch{this.copying="blocked"}}save(){_.R(O,new Blob([this.file],{type:"text/x-java"}))}render(){let{isStale:t,copying:e,language:r}=this,{java:n,command:i}=k.o[r];return(0,a.q)(F(),t?"stale":"",t?(0,a.q)(U(),n.stale):a.$,n.title,n.why,t?"":"primary",t,this.save,n.download(O),t,this.copy,n.copy,t||!e?"":"done"===e?this.words.copied:n.blocked,n.how,r,i,"java ".concat(O))}constructor(...t){super(...t),this.isStale=!1,this.file=""}}P([n.M({attribute:!1})],N.prototype,"source",void 0),P([n.M({attribute:!1})],N.prototype,"isStale",void 0),P([n.w()],N.prototype,"copying",void 0),customElements.define("java-card",N)}}]);