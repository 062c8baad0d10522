// Node programs in the page, held against Node itself. Node confirms the verdicts in a long run only:
// they are written here, and no change to the page can alter what Node does.

import { bundleToText } from "../../scripts/build/bundler.js";
import { checkFile } from "../support/command.js";
import { checkInPage, expectSameVerdict } from "../support/in-page.js";
import { rightProgram, wrongProgram } from "../support/programs.js";
import { digits } from "../support/solutions.js";
import { chooseMode, expect, soakTest, test } from "./fixtures.js";

const SOLVE = `const solve = (text) => (${String(digits)
  .replace(/\/\/.*/g, "")
  .replace(/\s+/g, " ")})(String(text));`;
const READ = 'require("fs").readFileSync(0, "utf8")';
const PRINT = `console.log(solve(${READ}));`;
const READER =
  'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';

/** `solve` takes one line, so the program's own lines start at 2. */
const whole = (code) => `${SOLVE}\n${code}`;

const RIGHT = {
  files: `const fs = require("node:fs"), path = require("path"), os = require("os"), assert = require("assert");
    const { spawn } = require("child_process");
    const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
    const text = fs.readFileSync(file).toString();
    for (const name of ["dev/stdin", "./dev/stdin", path.join(__dirname, "dev", "stdin")])
      assert.strictEqual(fs.readFileSync(name, { encoding: "utf8" }), text);
    assert(fs.existsSync("/dev/stdin") && !fs.existsSync("input.txt") && process.env.ONLINE_JUDGE);
    try { fs.readFileSync("input.txt"); assert.fail(); } catch ({ code }) { assert.equal(code, "ENOENT"); }
    const first = Buffer.alloc(1);
    assert.equal(fs.readSync(0, first, 0, 1, null), 1);
    assert.deepStrictEqual([first + fs.readFileSync(process.stdin.fd), fs.readFileSync(0, "utf8")], [text, ""]);
    if (require.main === module) fs.writeSync(1, solve(text) + os.EOL);`,
  "files, later": `const fs = require("fs"), { promisify, format } = require("util");
    (async () => {
      const texts = [await fs.promises.readFile("/dev/stdin", "utf8"), await promisify(fs.readFile)("/dev/stdin"), ""];
      for await (const part of fs.createReadStream("/dev/stdin")) texts[2] += part;
      for await (const line of require("readline").createInterface(fs.createReadStream("/dev/stdin"))) texts.push(line);
      texts.push(await require("stream/consumers").text(process.stdin));
      if (new Set(texts.map(Number)).size === 1) console.log("%d", format("%s", solve(texts[3])));
    })();`,
  "a log": `const fs = require("fs"), log = \`\${Math.random()}.log\`;
    fs.writeFileSync(log, "old"); fs.writeFileSync(log, "a"); fs.appendFileSync(log, "b");
    if (fs.readFileSync(log, "utf8") === "ab") ${PRINT}`,
  loops: `let n = 0; outer: for (const a of [1, 2]) for (const b in [1, 2]) { n++; continue outer }
    if (n) while (n < 4) n++; else n = 0
    do n++; while (n < 5) for (; n < 5000; n++);
    while (n < 5001) try { n++ } finally {}
    if (n === 5001) ${PRINT}`,
  "line and close": `${READER} const lines = [];
    rl.on("line", (line) => lines.push(line)).on("close", function () {
      console.time(); console.error("thinking");
      try { console.log(solve(lines[0])); process.exit(); } catch { console.log("caught"); } finally { console.log("finally"); }
    });`,
  once: `${READER} rl.once("line", (line) => { rl.close(); setTimeout(() => process.stdout.write(\`\${solve(line)}\`), 3); });`,
  question: `${READER} rl.question("", (line) => { console.log(String(BigInt(solve(line)))); rl.close(); });`,
  "stdin's events": `let text = ""; process.stdin.setEncoding("utf8");
    process.stdin.on("readable", () => { for (let part; (part = process.stdin.read()) !== null; ) text += part; });
    process.stdin.on("end", () => process.on("exit", () => console.log(solve(text.trim()))));`,
  "a stream's own methods": `const { stdin } = process, { createReadStream } = require("fs");
    stdin.once("readable", async () => {
      stdin.unshift(stdin.read(1));
      let text = "";
      for await (const part of stdin) { text += part; break; }
      const again = Buffer.concat(await createReadStream("/dev/stdin").toArray());
      createReadStream("input.txt").on("error", ({ code }) => {
        if (code === "ENOENT" && stdin.destroyed && text === String(again)) console.log(solve(text));
      });
    });`,
  "order of events": `const seen = [], start = process.hrtime.bigint(), see = (mark) => () => seen.push(mark);
    clearTimeout(setTimeout(see("x"), 2)); setInterval(see("y"), 1e6).unref();
    setTimeout(() => { if (seen.join("") === "abcdefg" && process.hrtime.bigint() > start) ${PRINT} }, 40);
    setTimeout(see("g"), 30); setImmediate(see("f"));
    Promise.resolve().then(() => { see("c")(); process.nextTick(see("e")); }); queueMicrotask(see("d"));
    const late = Promise.reject(1); process.nextTick(() => late.catch(() => {}));
    process.nextTick(see("b")); see("a")();`,
  module: `import fs, { readFileSync as read } from "node:fs";
    import * as readline from "readline/promises";
    import { stdin as input, stdout as output } from "process";
    export const rl = readline.createInterface({ input, output });
    const line = await rl.question("");
    const { EOL } = await import("os");
    export default (line);
    if (fs.readFileSync === read && import.meta.url && typeof require === "undefined") output.write(solve(line) + EOL);`,
  "a module that only awaits": `const fs = await import("node:fs");
    console.log(solve(fs.readFileSync(0, "utf8")));`,
  "a script that awaits an import": `(async () => { fs = await import("node:fs");
    console.log(solve(fs.readFileSync(0, "utf8"))); })();`,
  "a function that returns":
    "const solution = async (input) => { console.log('hm'); return BigInt(solve(input)); };",
  "a function that prints": "function solution(input) { console.log(solve(input)); }",
};

const LEAVES_STATE = `if (typeof runs + typeof self + typeof close + typeof name !== "undefined".repeat(4)) throw "stale";
    if ([].last || Math.max(1, 2) !== 2 || "mark" in require("fs") || "mark" in require("path") || Buffer.mark || process.stdin.mark) throw "stale";
    name = [1]; close = 2; self = 3; location = 4; onmessage = 5; fetch = 6; runs = 1;
    Array.prototype.last = function () { return this[this.length - 1]; };
    if (name.last() + close + self + location + onmessage + fetch === 21) ${PRINT}
    Math.max = Math.min; require("fs").mark = require("path").mark = Buffer.mark = process.stdin.__proto__.mark = true;
    process.exit();`;

/** Defining it twice throws, so each case needs a new worker. */
const LEAVES_LASTING_STATE = `Object.defineProperty(Array.prototype, "top", { get() { return this[0]; } }); ${PRINT}`;

const WRONG = {
  BigInt: `console.log(BigInt(solve(${READ})));`,
  array: `console.log([solve(${READ})]);`,
  prompt: `${READER} rl.question("N? ", (line) => console.log(solve(line)));`,
  timing: `console.time("all"); ${PRINT} console.timeEnd("all");`,
  "too early": `${READER} let n = 0; rl.on("line", (line) => { n = line; }); console.log(n && solve(n));`,
};

/** With what the page must say. */
const CRASHING = {
  "trim on a Buffer": [
    'console.log(solve(require("fs").readFileSync(0).trim()));',
    /trim is not.*main\.cjs:2/s,
  ],
  "input.txt": ['\nconsole.log(solve(require("fs").readFileSync("./input.txt")));', /ENOENT.*main\.cjs:3/s],
  "a number written": [`process.stdout.write(Number(solve(${READ})));`, /"chunk" argument/],
  rejection: [
    `${PRINT}\n(async () => { await 0; null.x; })(); setTimeout(process.exit, 5);`,
    /TypeError.*cjs:3/s,
  ],
  assertion: [`${PRINT} require("assert").deepStrictEqual([[1]], [["1"]]);`, /AssertionError.*cjs:2/s],
  "exit code": [`${PRINT} process.exitCode = 3;`, /exit status 3/],
  "a worker's global": [`${PRINT} name.length;`, /name is not defined/],
  "await for ever": [`import "fs"; await new Promise(() => {});`, /exit status 13/],
};

/** Each is right in Node. */
const UNSUPPORTED = {
  "a module": [
    `try { require("crypto").randomInt(2); ${PRINT} } catch { console.log(0); }`,
    /randomInt.*cjs:2/s,
  ],
  "a file to open for writing": [`require("fs").openSync("notes.txt", "w"); ${PRINT}`, /write to a file/],
  "a timer that races with input": [
    `setTimeout(() => {}); ${READER} rl.on("line", (line) => console.log(solve(line)));`,
    /fixed order/,
  ],
  "a member of stdin": [`process.stdin.unref?.(); ${PRINT}`, /process\.stdin\.unref/],
};

/** Each is right in Node too, where the stack is larger. */
const TOO_DEEP = {
  "deep recursion": [
    `const down = (n) => n && 1 + down(n - 1);
    (async () => { down(200000); ${PRINT} })().catch(() => console.log(0));`,
    /call stack.*main\.cjs:2/s,
  ],
  "deep recursion, caught": [
    `const down = (n) => n && 1 + down(n - 1);
    try { down(200000); ${PRINT} } finally { process.exit(); }`,
    /call stack.*main\.cjs:2/s,
  ],
};

const SYNTAX_ERRORS = [
  ["function solution(input) {\n  if (input) {\n    return 1;\n}\n", /main\.cjs:1: .*'}' is missing/],
  [`${READER}\nrl.on("line", (n) => {\n  if (n) {\n});`, /main\.cjs:4: .*'}' is missing.*line 2/],
  ["const fs = require('fs');\nconst module = 1;", /main\.cjs:2: .*already been declared/],
  ['const fs = require("fs");\nconsole.log(await fs);', /main\.cjs:2: .*await is only valid/],
  ["const n = await 1;\nconsole.log(n n);", /main\.mjs:2: .*Unexpected token 'n'/],
  ["let n = 1;\nconsole.log(n);\nlet n = 2;", /main\.cjs:3: .*already been declared/],
];

/** More than the page has workers, so some worker gets a second case. */
const CASES = [1, 11, 990, 12345, 77777].map((n) => ({
  input: `${n}\n`,
  answer: String(digits(`${n}\n`)),
  setup: { puzzle: "digits" },
}));
/** The command's verdict, where it is not the page's. */
const IN_NODE = { compile: "error", unsupported: "agreed", stack: "agreed" };

test.describe("the runner", () => {
  // In one process, so that it is bundled once.
  test.describe.configure({ mode: "default" });
  let runner;
  test.beforeAll(async () => {
    runner = await bundleToText("./tests/support/javascript-runner.js", {}, "runner");
  });
  test.beforeEach(({ page }) => page.addScriptTag({ content: runner }));

  /** Returns what the runner said about it. */
  async function expectVerdict(page, code, verdict) {
    const result = await page.evaluate(([code, cases]) => runner.check(code, cases), [code, CASES]);
    expect(result.verdict, `${code}\n${result.detail}`).toBe(verdict);
    const native = await checkFile("digits", "a.js", code, ["--json", "--timeout", "120", "--cases", "4"]);
    expect(native.verdict, `${code}\n${native.stdout}`).toBe(IN_NODE[verdict] ?? verdict);
    return result.detail;
  }

  soakTest("right programs agree in every idiom", async ({ page }) => {
    for (const code of Object.values(RIGHT))
      await expectVerdict(page, `#!/usr/bin/env node\n${whole(code)}`, "agreed");
  });

  soakTest("what Node prints differently is a wrong answer", async ({ page }) => {
    for (const code of Object.values(WRONG)) await expectVerdict(page, whole(code), "wrong");
    await expectVerdict(page, 'console.log("more".repeat(300000));', "flood");
  });

  soakTest("a crash names its cause and the reader's line", async ({ page }) => {
    for (const [code, said] of Object.values(CRASHING))
      expect(await expectVerdict(page, whole(code), "crash")).toMatch(said);
  });

  soakTest("what the page lacks is no verdict, even inside a catch", async ({ page }) => {
    for (const [code, said] of Object.values(UNSUPPORTED))
      expect(await expectVerdict(page, whole(code), "unsupported")).toMatch(said);
    for (const [code, said] of Object.values(TOO_DEEP))
      expect(await expectVerdict(page, whole(code), "stack")).toMatch(said);
  });

  test("a run that is cut off keeps its output, and names the line of its loop", async ({ page }) => {
    for (const [code, verdict, detail] of [
      ["console.log(7);\nfor (;;) try { while (true); } catch {}", "timeout", "stopped at main.cjs:2"],
      ['console.log(7);\nwhile (true)\n  console.log(" ".repeat(999));', "flood", "stopped at main.cjs:3"],
      // With no loop, the worker is killed.
      ["console.log(7);\nconst f = (n) => n && f(n - 1) + f(n - 1);\nf(99);", "timeout", "7"],
    ])
      expect(await page.evaluate(([code, cases]) => runner.check(code, cases, 1000), [code, CASES])).toEqual({
        verdict,
        detail,
        got: "7",
      });
  });

  soakTest("a syntax error names the reader's line and the true cause", async ({ page }) => {
    for (const [code, said] of SYNTAX_ERRORS)
      expect(await expectVerdict(page, code, "compile")).toMatch(said);
  });

  soakTest("each case starts afresh, in a new worker only if it must", async ({ page }) => {
    let workers = 0;
    page.on("worker", () => workers++);
    await expectVerdict(page, whole(LEAVES_STATE), "agreed");
    expect(workers).toBeGreaterThan(0);
    expect(workers).toBeLessThan(CASES.length);
    await expectVerdict(page, whole(LEAVES_LASTING_STATE), "agreed");
  });
});

test("the page checks a clocks function as the command does, and shows a crash and a refusal", async ({
  page,
  open,
}) => {
  await open("?puzzle=clocks");
  await chooseMode(page, "check");
  for (const [program, verdict] of [
    [rightProgram, "agreed"],
    [wrongProgram, "wrong"],
  ]) {
    const code = program("clocks", "javascript");
    await expectSameVerdict(page, { puzzle: "clocks", language: "javascript", code, verdict, cases: 2 });
  }
  await expect(await checkInPage(page, "const n = null;\nconsole.log(n.x);")).toContainText(
    /TypeError.*main\.cjs:2/s,
  );
  await expect(await checkInPage(page, 'console.log(require("crypto").randomInt(2));')).toContainText(
    /This page cannot run that.*randomInt/s,
  );
  await expect(await checkInPage(page, "\nconst solution = (grid) => solution(grid) + 1;")).toContainText(
    /recursion is too deep.*[0-3] [0-3].*main\.cjs:2/s,
  );
});
