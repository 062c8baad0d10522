// Digits & Dials: this file holds your program and its test cases, and checks the one with the other.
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
            System.out.println("\n" + word("couldNotRun") + " " + printable(refusal.getMessage()));
        } catch (Exception error) {
            System.out.println("\n" + word("couldNotRun") + " " + error);
        }
        System.exit(status);
    }

    static Map<String, Integer> readOptions(String[] args) throws CannotRun {
        Map<String, Integer> options = new HashMap<>();
        Generated.OPTIONS.forEach((name, value) -> options.put(name, Integer.valueOf(value)));
        for (int at = 0; at < args.length; at += 2) {
            if (!options.containsKey(args[at]) || at + 1 == args.length || !args[at + 1].matches("[1-9]\\d{0,5}"))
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
            for (String record : text.split("\f")) cases.add(new Case(record.split("\t")));
            return cases;
        }
    }

    enum Verdict { agreed, wrong, crash, flood, timeout, inconclusive }

    /** The page's rule. `runs` has the result of every case in order, with null for one that did not run. */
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
            if (Generated.ANSWERS_LAST) got = got.substring(got.lastIndexOf('\n') + 1).strip();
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
        static final String OUR_FRAMES = "(?m)^\t(\\.\\.\\. \\d+ more|at (java\\.base/(jdk\\.internal|java\\.lang\\.(reflect|invoke))"
            + "|digitsanddials\\.Runner|(\\S+\\.)?" + Generated.CALLER_CLASS + ")\\..*)\\R?";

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
                throw new CannotRun(word("doesNotCompile") + "\n" + messages.toString().replace(folder + File.separator, ""));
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
            if ((output + errors).matches(NOT_STARTED)) throw new CannotRun(word("doesNotStart") + "\n" + output + errors);
            // A function that did not return has no answer, whatever it printed.
            String got = Generated.ANSWERS_LAST ? "" : output.strip();
            return new Trial(each, Verdict.crash, got, "exit status " + process.exitValue() + "\n" + errors);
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
            System.out.println("\n" + word(found.verdict.name()) + ".");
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
            System.out.println("\n" + summary + (search.runs.contains(null) ? " " + word("outOfTime") : ""));
            return 0;
        }
        if (verdict != Verdict.inconclusive) return 1;
        String reason = search.doubtful != null
            ? word("doubtful", seconds)
            : word("unfinished", Math.min(search.runs.size(), Generated.OPENING_CASES));
        System.out.println("\n" + String.join(" ", word("timeUp"), word("agreedSoFar", agreed), reason, word("toFinish")));
        if (search.doubtful != null) printBlock("unanswered", search.doubtful.input);
        return 2;
    }

    /** A fault in how the program meets the judge, and not in its method. */
    static String hintFor(Trial trial, int agreed) {
        if (agreed == 0 && trial.detail.matches("(?s).*(FileNotFound|NoSuchFile)[^\n]*\\.txt.*")) return "readsFile";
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
        return text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\n\t]]", "?").stripTrailing();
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
