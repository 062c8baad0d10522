// The command on macOS and Windows. Neither is here, so each is a mock: Node is told that it is that system,
// and the tools on the PATH behave as that system's are documented to.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { checkFile, checkFiles } from "../support/command.js";

const which = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
const FEW = ["--json", "--cases", "8"];

/** The environment of a system with these shell scripts first on its PATH. */
function mockSystem(t, platform, makeTools) {
  const folder = mkdtempSync(join(tmpdir(), "system-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(makeTools(folder)))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  // cross-spawn would hand every program to cmd.exe, so the mock's cmd.exe undoes its quoting.
  writeFileSync(
    join(folder, "cmd"),
    `#!/bin/sh\nfor line; do :; done\neval "exec $(printf %s "$line" | sed 's/^"//; s/"$//; s/\\^//g')"\n`,
    { mode: 0o755 },
  );
  const preload = join(folder, "platform.cjs");
  writeFileSync(
    preload,
    `if (process.argv[1]?.endsWith("cli.js")) Object.defineProperty(process, "platform", { value: "${platform}" });`,
  );
  return {
    folder,
    env: {
      PATH: `${folder}:${process.env.PATH}`,
      NODE_OPTIONS: `--require=${preload}`,
      TEMP: tmpdir(),
      comspec: join(folder, "cmd"),
    },
  };
}

/** Right for small N, and past the largest number. */
const digits = (headers, type) => `${headers}
using namespace std;
bool canMake(${type} x) { string s = to_string(x); return x >= 0 && set<char>(s.begin(), s.end()).size() == s.size(); }
int main() {
#if !defined(BOJ) || !defined(ONLINE_JUDGE)
    freopen("input.txt", "r", stdin);
#endif
    ${type} n, gap = 0;
    cin >> n;
    if (n > 2000000000) n = min<${type}>(n, 9876543210);
    while (!canMake(n - gap) && !canMake(n + gap)) gap++;
    cout << (canMake(n - gap) ? n - gap : n + gap) / __gcd(1, 1);
}`;

test("macOS: bits/stdc++.h works without GNU's, with the judge's macros and a large stack", async (t) => {
  const { folder, env } = mockSystem(t, "darwin", (folder) => {
    const listing = execFileSync("g++", ["-xc++", "-M", "-"], {
      input: "#include <bits/stdc++.h>",
      encoding: "utf8",
    });
    const [own, standard] = [/\S+\/bits\/stdc\+\+\.h/, /\S+\/cassert/].map(
      (pattern) => listing.match(pattern)[0],
    );
    cpSync(dirname(dirname(own)), join(folder, "include"), {
      recursive: true,
      filter: (path) => path !== own,
    });
    return {
      "g++": `[ "$1" = --version ] && exec echo "Apple clang version 17.0.0"
echo "$@" > ${folder}/options
exec ${which("g++")} -nostdinc++ -isystem ${dirname(standard)} -isystem ${folder}/include $(echo "$@" | sed 's/-Wl,-stack_size,[^ ]*//')`,
    };
  });
  const { verdict, stdout } = await checkFile(
    "digits",
    "a.cpp",
    digits("#include <bits/stdc++.h>", "long"),
    FEW,
    env,
  );
  assert.equal(verdict, "agreed", stdout);
  assert.match(readFileSync(join(folder, "options"), "utf8"), /-Wl,-stack_size,0x10000000/);
});

test("Windows: a failure that a 32-bit long could cause says so, and names no mistake", async (t) => {
  const { env } = mockSystem(t, "win32", () => ({
    "g++": `[ "$1" = --version ] || sed -i -E 's/\\blong long\\b/LL/g; s/\\blong\\b/int/g; s/\\bLL\\b/long long/g' main.cpp
exec ${which("g++")} $(echo "$@" | sed 's/-Wl,--stack,[^ ]*//; s/-static//')`,
  }));
  const code = "#include <iostream>\nint main() { TYPE n; std::cin >> n; std::cout << n; }";
  const { stdout } = await checkFiles(
    "digits",
    { "a.cpp": code.replace("TYPE", "long"), "b.cpp": code.replace("TYPE", "long long") },
    FEW,
    env,
  );
  const [narrow, wide] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.match(narrow.caveat, /`long` has 32 bits on Windows/, stdout);
  assert.deepEqual([narrow.trap, wide.verdict, wide.caveat], [null, "wrong", undefined]);
});

test("Windows: Python's stubs are passed over, and a dropped -- is asked for in quotes", async (t) => {
  const stub =
    'echo "Python was not found; run without arguments to install from the Microsoft Store" >&2; exit 49';
  const { env } = mockSystem(t, "win32", () => ({ py: stub, python: stub }));
  assert.equal(
    (await checkFile("digits", "a.py", "print(329)", ["--json", "--cases", "1"], env)).verdict,
    "agreed",
  );
  const { stderr } = await checkFiles("digits", {}, ["java", "-jar", "main.jar"], env);
  assert.match(stderr, /check digits "--" java -jar main\.jar/);
});
