// The file that the page makes of Java, run by a real JDK: the one in JAVA_HOME, or else on the PATH.

import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import init, { judge } from "../../pkg/index.js";
import { core } from "../faults/core.js";
import { paste } from "../support/in-page.js";
import { replaced, rightProgram, wrongProgram } from "../support/programs.js";
import { rounds } from "../support/soak.js";
import { button, chooseMode, expect, PUZZLES, part, soakTest, soakUnless, test, unfold } from "./fixtures.js";

const { JAVA_HOME, PATH } = process.env;
const jdk = (tool) => (JAVA_HOME ? join(JAVA_HOME, "bin", tool) : tool);
/** A busy machine must not turn a case into a time-out. */
const PATIENT = ["--budget", "200", "--timeout", "60"];

/** Writes `files` into a new folder, and returns what runs a command there. */
function folderWith(files) {
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  const cwd = join(outputDir, String(readdirSync(outputDir).length));
  for (const [name, text] of Object.entries({ ...files, "temporary/kept": "" })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  // Most of a short JVM's time goes on optimising the compiler.
  const JAVA_TOOL_OPTIONS = `-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.io.tmpdir=${join(cwd, "temporary")}`;
  return async ([program, ...args], { input = "", LANG = "C.UTF-8" } = {}) => {
    const result = await new Promise((resolve) => {
      const options = { cwd, env: { PATH, LANG, JAVA_TOOL_OPTIONS } };
      const child = execFile(program, args, options, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
      child.stdin.on("error", () => {}).end(input);
    });
    expect(readdirSync(join(cwd, "temporary"))).toEqual(["kept"]);
    return result;
  };
}

async function fileOf(page, code) {
  await paste(page, code);
  await page.getByTestId("run").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Check.java" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("Check.java");
  return readFileSync(await download.path(), "utf8");
}

async function check(page, code, options = PATIENT) {
  const run = folderWith({ "Check.java": await fileOf(page, code), "input.txt": "333\n" });
  const { status, stdout, stderr } = await run([jdk("java"), "Check.java", ...options]);
  return `${stdout}${stderr.replace(/^Picked up.*\n/, "")}status ${status}`;
}

const agreement = (cases) => new RegExp(`\nAgreed on the ${cases} cases tried\\. [^.]*\\.\nstatus 0$`);
const few = (cases) => [...PATIENT, "--cases", `${cases}`];

for (const puzzle of PUZZLES) {
  soakUnless(puzzle === "digits")(
    `${puzzle}: a wrong program gets an input and its link, and a right one agrees`,
    async ({ page, open, site }) => {
      await open(`?puzzle=${puzzle}&check=1`);
      const cases = rounds(25, 200);
      expect(await check(page, rightProgram(puzzle, "java"), few(cases))).toMatch(agreement(cases));

      const said = await check(page, wrongProgram(puzzle, "java"), few(cases));
      const report =
        /Wrong answer\.\nInput:\n(.*)Right answer:\n +(\d+)\nYour output:\n +(\d+)\nSee it explained: (\S+)\nstatus 1$/s;
      expect(said).toMatch(report);
      const [, input, answer, got, link] = said.match(report);
      await init();
      expect(String(judge(puzzle, input))).toBe(answer);
      expect(got).not.toBe(answer);
      expect(link).toMatch(new RegExp(`^${site}index.html\\?puzzle=${puzzle}&.*explain=1$`));
      await page.goto(link);
      await expect(page.locator(".sentence")).toBeVisible();
      await page.goto(link.replace("&explain=1", ""));
      await expect(part(page, "answer")).toHaveText(answer);
    },
  );
}

/** The digits' right program, with `last` in place of its printing. */
const digits = (last) =>
  replaced(
    replaced(rightProgram("digits", "java"), "String[] args)", "String[] args) throws Exception"),
    "System.out.println(best);",
    () => last,
  );
const PRINTS = "System.out.println(best);";
const LAST_LINE = digits("HERE").split("HERE")[0].split("\n").length;

test.describe("on digits", () => {
  test.beforeEach(({ open }) => open("?puzzle=digits&check=1"));

  test("the card has no verdict, copies what it downloads, and goes stale", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const file = await fileOf(page, digits(PRINTS));
    const card = page.locator(".result .card");
    await expect(card).toContainText("no Java compiler");
    await expect(card.getByLabel("The command")).toHaveValue("java Check.java");
    await expect(page.locator("[data-verdict]")).toHaveCount(0);
    await button(card, "Copy the file").click();
    await expect(card).toContainText("Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(file);
    expect(file.length).toBeLessThan(80_000);

    await page.getByTestId("code").press("x");
    await expect(card).toContainText("The code has changed");
    await expect(button(card, "Download Check.java")).toBeDisabled();
    await page.keyboard.press("ControlOrMeta+Enter");
    await expect(button(card, "Download Check.java")).toBeEnabled();
  });

  soakTest(
    "every case has fresh static state, a deep stack, its threads and streams to close",
    async ({ page }) => {
      const code = digits(`
      if (++runs != 1 || depth(n == 115 ? 1_000_000 : 1) < 0) return;
      reader.close();
      System.err.close();
      new Thread(() -> new Thread(() -> {
        try { Thread.sleep(1); } catch (InterruptedException e) {}
        out.println(best);
        out.close();
      }).start()).start();
    }
    static int runs;
    static java.io.BufferedReader reader = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    static java.io.PrintWriter out = new java.io.PrintWriter(System.out);
    static int depth(int left) { return left == 0 ? 0 : depth(left - 1) + 1;`).replace(
        "new Scanner(System.in).nextLong()",
        "Long.parseLong(reader.readLine())",
      );
      const cases = 2000;
      expect(await check(page, code, few(cases))).toMatch(agreement(cases));
    },
  );

  soakTest("exit, halt and the descriptors themselves work as at a judge", async ({ page }) => {
    const code = digits(`
      if (n % 3 == 2) new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println(best);
      else ${PRINTS}
      if (n % 3 == 0) System.exit(0);
      if (n % 3 == 1) Runtime.getRuntime().halt(0);`);
    expect(await check(page, code, few(10))).toMatch(agreement(10));
    expect(await check(page, digits(`${PRINTS} if (n == 115) System.exit(3);`), few(10))).toMatch(
      /crashed\.\nInput:\n {2}115\n.*exit status 3\n.*status 1$/s,
    );
  });

  soakTest("a crash has the reader's own line and frames, on the smallest input", async ({ page }) => {
    const fails = 'if (n > 6) { System.err.print("debug\\n".repeat(50_000)); int[] none = {}; none[0]++; }';
    expect(await check(page, digits(`${fails} ${PRINTS}`), few(2000))).toMatch(
      new RegExp(
        `crashed\\.\nInput:\n  7\n.*status 1\n  Exception in[^\n]*ArrayIndexOutOfBounds[^\n]*\n\\s+at Main.main\\(Main.java:${LAST_LINE}\\)\nSee it`,
        "s",
      ),
    );
  });

  soakTest("what does not compile or start has no verdict", async ({ page }) => {
    expect(await check(page, digits("missing();"))).toMatch(
      new RegExp(`does not compile\\.\nMain.java:${LAST_LINE}: error.*status 2$`, "s"),
    );
    expect(await check(page, digits(PRINTS).replace("static void main", "static void mian"))).toMatch(
      /does not start\.\nNo main method.*status 2$/s,
    );
  });

  soakTest("a flood is cut off, and input.txt is not there", async ({ page }) => {
    expect(
      await check(page, digits('while (true) System.out.print("\\033[2J".repeat(99));'), few(1)),
    ).toMatch(/far too much\..*Your output:\n {2}(\?\[2J){50}\.\.\.\n.*status 1$/s);
    const opens = digits(PRINTS).replace("System.in", 'new java.io.File("input.txt")');
    expect(await check(page, opens, few(1))).toMatch(/FileNotFound.*A judge has no such file.*status 1$/s);
  });

  soakTest("an endless loop is too slow, which is not wrong, and smaller cases go on", async ({ page }) => {
    const options = ["--budget", "200", "--timeout", "3", "--cases", "8"];
    expect(await check(page, digits(`while (n == 333); ${PRINTS}`), options)).toMatch(
      /\n\nToo slow on this input:\n {2}333\nIt had no answer after 3 s, twice\.\nNo wrong answer was found: \d other.*\nstatus 1$/,
    );
  });

  soakTest("white space before the answer is wrong", async ({ page }) => {
    expect(await check(page, digits(`System.out.println(); ${PRINTS}`), few(1))).toMatch(
      /Wrong answer\..*white space comes before it.*status 1$/s,
    );
  });

  test("the file decides the verdict as the core does", async ({ page }) => {
    const results = [null, "agreed", "wrong", "crash", "flood", "timeout", "inconclusive"];
    const pairs = results.flatMap((first) => results.map((second) => [first, second]));
    // Each pair alone, and on both sides of the last opening case.
    const lists = [0, 38, 39, 40].flatMap((before) =>
      pairs.map((pair) => [...Array(before).fill("agreed"), ...pair]),
    );
    const run = folderWith({
      "Check.java": await fileOf(page, digits(PRINTS)),
      "Decide.java": `import java.util.*;
        class Decide { public static void main(String[] args) {
          for (Scanner in = new Scanner(System.in); in.hasNext(); ) {
            List<Check.Verdict> runs = new ArrayList<>();
            for (String run : in.next().split(",")) runs.add(run.equals("null") ? null : Check.Verdict.valueOf(run));
            System.out.println(Check.verdictOf(runs));
          }
        } }`,
    });
    expect(await run([jdk("javac"), "Check.java", "Decide.java"])).toMatchObject({ status: 0 });
    const input = lists.map((runs) => runs.map(String).join()).join("\n");
    const { stdout } = await run([jdk("java"), "Decide"], { input });
    expect(stdout.trim().split("\n")).toEqual(lists.map((runs) => core.verdict(runs)));
  });

  soakTest("the budget ends a slow program's search", async ({ page }) => {
    const options = ["--budget", "1", "--timeout", "60"];
    expect(await check(page, digits(`Thread.sleep(1000); ${PRINTS}`), options)).toMatch(
      /The time was up\. Agreed on 1 case so far\. A pass needs all of the first 40 cases\..*\nstatus 2$/,
    );
  });

  soakTest("in Korean and in an IDE's project, the reader's text stays text", async ({ page, open }) => {
    await open("?puzzle=digits&check=1&lang=ko");
    const text = String.raw`"\"한글\\한 \\u000a \u0041 $& {{cases}} 😀 */"`;
    const padding = `// "{{words}}" ${"가".repeat(25_000)}\n${"//\n".repeat(9000)}`;
    const code = `package boj.gold;\n${digits(`System.out.println(${text});`)}${padding}`;
    const file = await fileOf(page, replaced(code, "class Main", "class Check"));
    expect(file).toMatch(/^[\n -~]*$/);
    const run = folderWith({
      "module-info.java": "module study {}",
      "week1/Other.java": `package week1;\n${file}`,
    });
    const sources = ["module-info.java", "week1/Other.java"];
    const compiled = await run([jdk("javac"), "-encoding", "EUC-KR", "-d", "out", ...sources]);
    expect(compiled.status, compiled.stderr).toBe(0);
    const start = [jdk("java"), "-p", "out", "-m", "study/week1.Check"];
    expect((await run([...start, ...few(1)], { LANG: "C" })).stdout).toContain(
      `틀렸습니다.\n입력:\n  333\n정답:\n  329\n내 출력:\n  ${String.raw`"한글\한 \u000a`} A $& {{cases}} 😀 */\n풀이 보기: `,
    );
    expect(await run([...start, "--budget", "soon"])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("확인할 옵션: --budget"),
    });
  });
});

soakTest(
  "the clocks' function may have any class and package and may print, and its crash shows no frame of ours",
  async ({ page, open }) => {
    await open("?puzzle=clocks&check=1");
    const code = replaced(
      replaced(rightProgram("clocks", "java"), "class Solution", "package level3;\npublic class 고고학"),
      "return best;",
      'System.out.print("best: " + best); if (best == 1) throw new IllegalStateException(); return best;',
    );
    // The sample agrees first, or the verdict would be a wrong answer.
    expect(await check(page, code, few(100))).toMatch(
      /crashed\..*Right answer:\n +1\n.*IllegalStateException\n\s+at level3\.고고학\.solution\(고고학\.java:\d+\)\nSee it/s,
    );
  },
);

soakTest(
  "the clocks' copied traps fit each main that is offered beside them",
  async ({ page, open, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open("?puzzle=clocks");
    await chooseMode(page, "check");
    await unfold(page, "traps");
    const copied = async (copyButton) => {
      await copyButton.click();
      await expect(copyButton.locator("+ span")).toHaveText("Copied.");
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const inputs = [];
    for (const each of await button(page, "Copy input").all()) inputs.push(await copied(each));
    expect(inputs.length).toBeGreaterThan(2);

    const below = (name, language) => (main) => ({ [name]: `${rightProgram("clocks", language)}\n${main}` });
    const beside = (main) => ({ "Main.java": main, "Solution.java": rightProgram("clocks", "java") });
    const ways = {
      Python: [below("a.py", "python"), ["python3", "-m", "py_compile", "a.py"], ["python3", "a.py"]],
      "C++": [below("a.cpp", "cpp"), ["g++", "a.cpp"], ["./a.out"]],
      C: [below("a.c", "c"), ["gcc", "a.c"], ["./a.out"]],
      Java: [beside, [jdk("javac"), "Main.java"], [jdk("java"), "Main"]],
    };
    await init();
    await expect(page.locator(".mains summary")).toHaveCount(Object.keys(ways).length);
    for (const [name, [filesOf, compile, start]] of Object.entries(ways)) {
      const fold = page.locator(".mains details").filter({ has: page.getByLabel(name, { exact: true }) });
      await fold.locator("summary").click();
      const run = folderWith(filesOf(await copied(button(fold, "Copy"))));
      const compiled = await run(compile);
      expect(compiled.status, compiled.stderr).toBe(0);
      for (const input of inputs)
        expect((await run(start, { input })).stdout.trim(), name).toBe(String(judge("clocks", input)));
    }
  },
);

soakTest(
  "the clocks' documented main agrees, though it prints a blank line first",
  async ({ page, open }) => {
    await open("?puzzle=clocks&check=1");
    const main = readFileSync(new URL("../../www/puzzles/clocks/mains/Main.java", import.meta.url), "utf8");
    expect(await check(page, rightProgram("clocks", "java") + main, few(5))).toMatch(agreement(5));
  },
);
