// The command on source files as people write and save them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { checkFile, checkFiles } from "../support/command.js";
import { replaced, rightProgram, wrongProgram } from "../support/programs.js";

const FEW = ["--json", "--cases", "3", "--timeout", "60"];
const objectsIn = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const digits = (language) => rightProgram("digits", language);
const clocks = (language) => rightProgram("clocks", language);
const AWAITS_IMPORT = `const fs = await import("node:fs");\n${digits("javascript").replace('require("fs")', "fs")}`;
const KOREAN_IN_CP949 = Buffer.from(
  "bcfdc0da20c1b6b0a220b9aec1a6b8a620c7aebeeebcad20c1a4b4e4c0bb20c3e2b7c2c7d5b4cfb4d9",
  "hex",
);

const RIGHT = {
  "Python that opens /dev/stdout": [
    "digits",
    "a.py",
    `import sys\nsys.stdout = open("/dev/stdout", "w")\n${digits("python")}`,
  ],
  "Java saved in CP949, with a package, and its main in a second class": [
    "14629",
    "숫자 조각.java",
    Buffer.concat([
      Buffer.from("// "),
      KOREAN_IN_CP949,
      Buffer.from(
        `\r\npackage boj.gold;\n${replaced(digits("java"), "public class Main {", "class Node { /* } */ }\npublic class Boj14629 {}\nclass Run { static class Inner {}")}`,
      ),
    ]),
  ],
  "Python saved in UTF-16": [
    "digits",
    "a.py",
    Buffer.from(`\ufeff${digits("python").replaceAll("\n", "\r\n")}`, "utf16le"),
  ],
  "C++ that reads a file except at the judge, and recurses a million deep": [
    "digits",
    "a.cc",
    replaced(
      digits("cpp"),
      "int main() {",
      `int sink(int d) { volatile int pad[8] = {d}; return d ? sink(d - 1) + pad[1] : 0; }
int main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  best = sink(1000000);`,
    ),
  ],
  "a JavaScript module": [
    "digits",
    "a.js",
    `import fs from "node:fs";\n${replaced(digits("javascript"), 'require("fs")', "fs")}`,
  ],
  "an .mjs file that awaits its import": ["digits", "a.mjs", AWAITS_IMPORT],
  "a .js file that awaits its import": ["digits", "a.js", AWAITS_IMPORT],
  "an .mjs file that only its name shows to be a module": [
    "digits",
    "a.mjs",
    `if (this) process.exit(1);\nimport("fs").then((fs) => {${digits("javascript").replace('require("fs")', "fs")}\n});`,
  ],
  "a Python function with debugging output and a trial of its own": [
    "131702",
    "solution.py",
    `${replaced(clocks("python"), "    best = -1", '    best = -1\n    print("n =", n, end=" 1")')}\nif __name__ == "__main__":\n    raise SystemExit(3)\n`,
  ],
  "a C++ function beside a main with a trial": [
    "clocks",
    "a.cpp",
    `${clocks("cpp")}\n#include <cstdio>\nint main() { printf("%d", solution({{0, 0}, {0, 0}})); }`,
  ],
  "a Java function in a package, in a class of another name": [
    "clocks",
    "a.java",
    `package level3;\npublic ${replaced(clocks("java"), "class Solution", "class 고고학")}`,
  ],
  "a Python function under the usual first lines": [
    "clocks",
    "a.py",
    `import sys\ninput = sys.stdin.readline\n${clocks("python")}\nprint(solution([[0, 0], [0, 0]]))`,
  ],
  "a Python function that writes a log": [
    "clocks",
    "a.py",
    `log = open("notes.txt", "a")\n${clocks("python")}`,
  ],
  "a Python function with a test that reads another format": [
    "clocks",
    "a.py",
    `${clocks("python")}\nimport json, sys\ndef test():\n    print(solution(json.load(sys.stdin)))\n\nif __name__ == "__main__":\n    test()`,
  ],
  "a Java function with a test that reads another format": [
    "clocks",
    "a.java",
    `${clocks("java")}\nclass Trial { public static void main(String[] a) throws Exception { System.in.read(); } }`,
  ],
  "a whole clocks program that opens /dev/stdin": [
    "clocks",
    "a.py",
    `${clocks("python")}\nprint(solution([list(map(int, row.split())) for row in open("/dev/stdin")][1:]))`,
  ],
  "a whole clocks program": [
    "clocks",
    "a.py",
    `${clocks("python")}\nprint(solution([list(map(int, input().split())) for _ in range(int(input()))]))`,
  ],
};
for (const [name, [puzzle, file, code]] of Object.entries(RIGHT)) {
  test(`${name} agrees`, async () => {
    const { verdict, agreed, stdout } = await checkFile(puzzle, file, code, FEW);
    assert.deepEqual([verdict, agreed], ["agreed", 3], stdout);
  });
}

test("what does not compile could not run, in the compiler's words and at the reader's own line", async () => {
  for (const [puzzle, file, code, place] of [
    ["digits", "mine.py", "n = 1\nif n\n  print(n)", /mine\.py", line 2/],
    ["digits", "mine.py", "n = 1\nimport no_such_module", /mine\.py", line 2[\s\S]*no_such_module/],
    [
      "clocks",
      "mine.cpp",
      "#include <vector>\nint solution(std::vector<std::vector<int>> h) {\n  return missing;\n}",
      /mine\.cpp:3:.*missing/,
    ],
    ["digits", "mine.c", "int main(void) {\n  return missing;\n}", /mine\.c:2:/],
    [
      "clocks",
      "mine.java",
      "class Solution {\n  int solution(int[][] h) { return missing; }\n}",
      /mine\.java:2: error/,
    ],
    ["digits", "mine.js", "const a = 1;\nconst a = 2;", /mine\.js:2\n/],
    ["digits", "mine.cjs", 'let n;\nimport "fs";', /mine\.cjs:2\n/],
    ["digits", "mine.js", "", /is empty/],
  ]) {
    const { status, verdict, message } = await checkFile(puzzle, file, code, FEW);
    assert.deepEqual([status, verdict], [2, "error"], message);
    assert.match(message, /^Could not run\./);
    assert.match(message, place);
  }
});

test("a run that is cut off keeps its output, and names the line that was running", async () => {
  for (const [file, code, verdict, line] of [
    ["a.py", "print(7)\nn = 1\nwhile n: n = 1", "timeout", 3],
    ["a.js", "console.log(7);\nwhile (true);", "timeout", 2],
    ["a.py", 'print(7)\nwhile True: print(" " * 999)', "flood", 2],
    ["a.js", 'console.log(7);\nwhile (true) console.log(" ".repeat(999));', "flood", 2],
    ["a.py", "print(7, flush=True)\nimport time\ntry: time.sleep(99)\nexcept: print(8)", "timeout"],
  ]) {
    const result = await checkFile("digits", file, code, [
      "--json",
      "--cases",
      "1",
      "--timeout",
      "2",
      "--budget",
      "5",
    ]);
    assert.deepEqual(
      [result.verdict, result.got.trim(), result.detail],
      [verdict, "7", line && `stopped at ${file}:${line}`],
    );
  }
});

test("endless output names its line, however deep in console.log the program spends its time", async () => {
  const code = `const grid = Array(30).fill(Array(30).fill("가"));\nwhile (true) console.log({ grid });`;
  const { verdict, detail } = await checkFile("digits", "a.js", code, FEW);
  assert.deepEqual([verdict, detail], ["flood", "stopped at a.js:2"]);
});

const javacVersion = Number(spawnSync("javac", ["-version"], { encoding: "utf8" }).stdout?.match(/\d+/));
test("a compact Java source file runs", { skip: !(javacVersion >= 25) && "needs JDK 25" }, async () => {
  const code = "public record Answer(int value) {}\nvoid main() { IO.println(new Answer(329).value()); }";
  const { verdict, stdout } = await checkFile("digits", "a.java", code, ["--json", "--cases", "1"]);
  assert.equal(verdict, "agreed", stdout);
});

test("a fault in meeting the judge gets a hint, and no mistake's name", async () => {
  for (const [file, code, hint] of [
    ["a.py", `import sys\nsys.stdin = open("input.txt")\n${digits("python")}`, "readsFile"],
    [
      "a.c",
      replaced(digits("c"), "int main(void) {", 'int main(void) { freopen("input.txt", "r", stdin);'),
      "readsFile",
    ],
    ["a.py", replaced(digits("python"), "print(best)", ""), "printsNothing"],
    ["a.py", "def solution(n):\n    return n\n# print(solution(1))\n", "neverCalled"],
    ["a.py", "def solution(n):\n    return n\nsolution(int(input()))\n", "printsNothing"],
    ["a.js", "function solution(input) {}", "printsNothing"],
    ["a.py", replaced(digits("python"), "input()", 'input("N: ")'), "printsMore"],
    ["a.py", `print("debug", 7)\n${digits("python")}`, "printsMore"],
  ]) {
    const result = await checkFile("digits", file, code, FEW);
    assert.deepEqual([result.status, result.hint, result.trap], [1, hint, null], result.stdout);
  }
});

test("a file that is opened only at home gets no hint", async () => {
  const code = `#include <stdio.h>
int main(void) {
#ifdef LOCAL
  freopen("input.txt", "r", stdin);
#endif
  puts("-1");
}`;
  const { verdict, hint } = await checkFile("digits", "a.c", code, FEW);
  assert.deepEqual([verdict, hint], ["wrong", undefined]);
});

test("on a Mac, a Node program that asks for the platform reads what it would at the judge", async () => {
  const code = replaced(
    digits("javascript"),
    '"/dev/stdin"',
    'process.platform === "linux" ? $& : "input.txt"',
  );
  assert.match(code, /input\.txt/);
  const preload = join(mkdtempSync(join(tmpdir(), "mac-")), "mac.cjs");
  writeFileSync(preload, 'Object.defineProperty(process, "platform", { value: "darwin" })');
  const { verdict, stdout } = await checkFile("digits", "a.js", code, FEW, {
    NODE_OPTIONS: `--require ${preload}`,
  });
  rmSync(dirname(preload), { recursive: true });
  assert.equal(verdict, "agreed", stdout);
});

test("what a function's own trial prints is never taken for its answer", async () => {
  const TRIAL = "solution([[0]])";
  const files = {
    "crashes.py": `def solution(h):\n    return 77 if len(h) < 2 else h[99]\nprint(${TRIAL})`,
    "leaves.py": `def solution(h):\n    return 77 if len(h) < 2 else exit()\nprint(${TRIAL})`,
    "crashes.js": `const solution = (h) => (h.length < 2 ? 77 : h[99][0]);\nconsole.log(${TRIAL});`,
    "silent.js": `function solution(h) { if (h.length < 2) return 77; }\nconsole.log(${TRIAL});`,
    "crashes.cpp": `#include <bits/stdc++.h>\nint solution(std::vector<std::vector<int>> h) { return h.size() < 2 ? 77 : h.at(99)[0]; }
      auto& trial = std::cout << solution({{0}}) << std::endl;`,
    "Crashes.java": `class Solution { static { System.out.println(new Solution().solution(new int[1][1])); }
      int solution(int[][] h) { return h.length < 2 ? 77 : h[99][0]; } }`,
  };
  const { stdout } = await checkFiles("clocks", files, [...FEW, "--budget", "0.1"]);
  assert.deepEqual(
    objectsIn(stdout).map(({ file, verdict, got }) => [file, verdict, got]),
    Object.keys(files).map((file) => [
      file,
      /crashes/i.test(file) ? "crash" : "wrong",
      file === "silent.js" ? "undefined" : "",
    ]),
  );
});

test("several files get a line each, in their order, and the highest status", async () => {
  const [right, wrong] = [digits("python"), "print(1)"];
  const json = await checkFiles("digits", { "b.py": wrong, "empty.c": "", "a.py": right }, FEW);
  assert.deepEqual(
    objectsIn(json.stdout).map(({ file, verdict }) => `${file} ${verdict}`),
    ["b.py wrong", "empty.c error", "a.py agreed"],
  );
  assert.equal(json.status, 2);
  const text = await checkFiles("digits", { "wrong.py": wrong, "a.py": right }, FEW.slice(1));
  assert.match(
    text.stdout,
    /^wrong.py {2}✕ Wrong answer. Input: \d+; Expected: \d+; Got: 1.\na.py {6}✓ Agreed on the 3 cases tried.*\n$/,
  );
  assert.equal(text.status, 1);
  assert.equal((await checkFile("digits", "a.py", right, FEW)).file, undefined);
});

test("a program that fills 400 MB agrees, and is told so", {
  skip: process.platform !== "linux",
}, async () => {
  const code = `import time\nfilled = b"x" * 400_000_000\ntime.sleep(0.2)\n${digits("python")}`;
  const { status, stdout } = await checkFile("digits", "a.py", code, ["--cases", "1", "--timeout", "60"]);
  assert.equal(status, 0);
  assert.match(stdout, /Most memory measured: 4\d\d MB. That is a lot/);
});

test("a missing compiler is named, with how to install it", async () => {
  const { status, stderr } = await checkFile("digits", "a.java", digits("java"), [], { PATH: "" });
  assert.equal(status, 2);
  assert.match(stderr, /can run Java\. Install it/);
});

test("it speaks Korean where the locale does", async () => {
  const { stdout } = await checkFile("digits", "a.c", wrongProgram("digits", "c"), [], {
    LANG: "ko_KR.UTF-8",
  });
  assert.match(
    stdout,
    /^틀렸습니다\.\n입력:\n {2}11\n정답:\n {2}10\n내 출력:\n {2}12\n12도 10도 .*의심되는 실수/s,
  );
});
