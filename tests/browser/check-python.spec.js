// Python in the page, held against the machine's own.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { obtainRuntimeOf } from "../../scripts/runtimes.js";
import { root } from "../../scripts/shell.js";
import { checkInPage, expectSameVerdict, paste } from "../support/in-page.js";
import { rightProgram, wrongProgram } from "../support/programs.js";
import { chooseMode, expect, soakTest, test } from "./fixtures.js";

/** Defines `nearest(n)`, the digits' answer. */
const NEAREST = `def nearest(n):
    found = [0]
    def grow(text, tiles):
        for i, tile in enumerate(tiles):
            if str(n).startswith(text) or i in (0, len(tiles) - 1):
                found.append(int(text + tile))
                if 0 < found[-1] < n:
                    grow(text + tile, tiles[:i] + tiles[i + 1:])
    grow("", "0123456789")
    return min(found, key=lambda value: (abs(value - n), value))
`;

const ORDER_OF_SETS = `import random, zlib
draw = random.Random(1).randrange
sets = [{draw(10**10) for _ in range(size)} for size in (2, 4, 10, 300) for _ in range(10)]
sets += [{(draw(-9, 9), (draw(10**10), 2.0)) for _ in range(size)} for size in (2, 4, 10, 300)]
order = zlib.crc32(repr(sets).encode())
`;
const nativeOrder = () =>
  execFileSync("python3", ["-c", `${ORDER_OF_SETS}print(order)`], { encoding: "utf8" });

const RIGHT = {
  "every way to read, to write and to leave": `\uFEFFimport atexit, io, os, sys
${NEAREST}
def rewound(read):
    os.lseek(0, 0, os.SEEK_SET)
    return int(read())

if __name__ == "__main__":
    readers = [input, sys.stdin.readline, sys.stdin.read, sys.stdin.buffer.read, lambda: os.read(0, 99),
               io.BytesIO(os.read(0, os.fstat(0).st_size)).readline, lambda: next(open("/dev/stdin")),
               lambda: open(0, closefd=False).read()]
    n, = {rewound(read) for read in readers}
    assert sys.platform == "linux" and os.environ["ONLINE_JUDGE"] and not sys.stdin.isatty()
    print("디버그", file=sys.stderr)
    answer = str(nearest(n))
    left_open = open(1, "w", closefd=False)
    endings = [
        lambda: (print(answer), exit()),
        lambda: (sys.stdout.write(answer), quit(0)),
        lambda: (sys.stdout.buffer.write(answer.encode()), sys.exit(256)),
        lambda: (os.write(1, answer.encode()), print("never flushed"), os._exit(0)),
        lambda: (atexit.register(print, answer), sys.exit()),
        lambda: (left_open.write(answer), sys.exit()),
    ]
    endings[n % len(endings)]()
    print("too far")`,

  "nothing is left from the case before": `import builtins, functools, math, os, sys
${NEAREST}
assert sys.getrecursionlimit() == 1000 and math.pi > 3 and not hasattr(builtins, "seen")
assert not os.path.exists(f"/tmp/{os.getpid()}/seen") and "colorsys" not in sys.modules
n = int(input())
if os.uname().sysname == "Emscripten":  # Natively, files do last.
    os.makedirs(f"/tmp/{os.getpid()}/seen")
    open("seen", "x")
math.remembered = getattr(math, "remembered", None) or functools.cache(lambda: nearest(n))
print(math.remembered(), flush=True)
__import__("colorsys")
sys.setrecursionlimit(50)
math.pi = builtins.seen = 3
builtins.input = builtins.print = sys.stdin = sys.stdout = None
os.close(0)`,

  "deep recursion, a thread for its stack, and 64 bits": () => `import sys, threading
from functools import lru_cache
${NEAREST}${ORDER_OF_SETS}
assert order == ${nativeOrder()}
assert 2.0**40 in {2**40} and min(sys.maxsize, 10**18) == 10**18 and range(10**12)[-1] == 10**12 - 1
plain = lambda n: n and plain(n - 1) + 1
assert plain(990) == 990

@lru_cache(maxsize=None)
def cached(n):
    return n and cached(n - 1) + 1

def main():
    assert plain(100000) == 100000 and cached(5000) == 5000 and cached.cache_info().currsize == 5001
    print(nearest(int(input())))

sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
threading.Thread(target=main).start()`,
};

/** The verdict, the program, and what the result says. */
const FAILING = {
  "an exception": [
    "crash",
    "import json\ndef read():\n    return json.loads('')\nprint(read())",
    /"main.py", line 4.*"main.py", line 3, in read(?!.*File).*JSONDecodeError.*line 3$/s,
  ],
  "a syntax error": ["error", "n = int(input())\nprint(n\n", /does not compile.*"main.py", line 2.*line 2$/s],
  "a flood that catches everything": [
    "flood",
    "while True:\n    try: print('1' * 999)\n    except: pass",
    /far too much.*Line 2 was running/s,
  ],
  "a prompt": ["wrong", `${NEAREST}print(nearest(int(input("N? "))))`, /Remove prompts/],
  "an exit status": ["crash", `import sys\n${NEAREST}print(nearest(int(input())))\nsys.exit(3)`, /status 3/],
  "input.txt": ["crash", "import sys\nsys.stdin = open('input.txt')\nprint(input())", /no such file/],
  "the usual recursion limit": [
    "crash",
    "def f(n):\n    return n and f(n - 1)\nprint(f(1100))",
    /RecursionE/,
  ],
  "an exception in a thread": [
    "wrong",
    "import threading\nthreading.Thread(target=lambda: print(1 / 0)).start()",
    /printed nothing/,
  ],
};

const REFUSED = {
  numpy: ["import sys\nimport numpy as np\nprint(input())", /main.py:2: .*numpy/],
  "a length past 32 bits, even if caught": [
    "n = int(input())\ntry: print(len(range(10**12)))\nexcept: print(0)",
    /main.py:2: OverflowError/,
  ],
  "a module that Pyodide lacks": ["import resource\nprint(input())", /main.py:1: .*resource/],
  "a module that only Pyodide has": ["import js\nprint(input())", /main.py:1: .*js/],
  processes: ["from multiprocessing import Pool\nprint(input())", /main.py:1: .*multiprocessing/],
  "waiting for a thread": ["import queue\nprint(queue.Queue().get())", /main.py:2: threads/],
  "a hash": ["n = int(input())\nprint(hash(n))", /main.py:2: hash/],
  "a C long": ["from array import array\nprint(array('l', [10**12]))", /main.py:2: OverflowError/],
  "an annotation that older Pythons reject": [
    "def f(a: List[int]): pass\nprint(input())",
    /main.py:1: .*List/,
  ],
};

test.describe("on digits", () => {
  const same = (page, code, verdict, cases) =>
    expectSameVerdict(page, { puzzle: "digits", language: "python", code, verdict, cases });

  test.beforeEach(async ({ page, open }) => {
    await open("?puzzle=digits");
    await chooseMode(page, "check");
  });

  for (const [name, code] of Object.entries(RIGHT))
    soakTest(`agrees: ${name}`, async ({ page }) => {
      await same(page, typeof code === "string" ? code : code(), "agreed", 30);
    });

  for (const [name, [verdict, code, says]] of Object.entries(FAILING))
    soakTest(`fails: ${name}`, async ({ page }) => {
      const card = await same(page, code, verdict);
      expect((await card.innerText()).trim()).toMatch(says);
    });

  for (const [name, [code, says]] of Object.entries(REFUSED))
    soakTest(`is refused: ${name}`, async ({ page }) => {
      const card = await checkInPage(page, code);
      await expect(card).toContainText("This page cannot run that");
      await expect(card).toContainText(says);
    });

  soakTest("recursion through C that fills the stack gets no verdict", async ({ page }) => {
    const code =
      "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and sum(map(f, [n - 1]))\nprint(f(50000))";
    const card = await checkInPage(page, code);
    await expect(card).toHaveAttribute("data-verdict", "error");
    await expect(card).toContainText("recursion is too deep");
  });

  soakTest("an endless loop shows its line, and what it had not yet flushed", async ({ page }) => {
    await paste(page, "print(70 + 7)\nn = 1\nwhile n: n = 1");
    await page.getByTestId("run-input").click();
    await expect(page.getByTestId("output")).toContainText("77", { timeout: 180_000 });
    await expect(page.getByText("Line 3 was running")).toBeVisible();
  });

  soakTest("an edit starts no new Python, and nothing is left of the program before", async ({ page }) => {
    await checkInPage(page, "import colorsys, math\nmath.pi = 3\nprint(1)");
    const frame = await page.locator("iframe[sandbox]").elementHandle();
    await expect(await checkInPage(page, "print(")).toContainText("does not compile");
    const card = await checkInPage(
      page,
      `import math, sys\nprint(f"{math.pi:.2f}", "colorsys" in sys.modules, sep="")`,
    );
    await expect(card).toContainText("3.14False");
    const filling = await checkInPage(
      page,
      `filled = b"x" * 400_000_000\n${rightProgram("digits", "python")}`,
      1,
    );
    await expect(filling).toContainText(/Most memory measured: 4\d\d MB. That is a lot/);
    const small = await checkInPage(page, rightProgram("digits", "python"), 1);
    await expect(small).toContainText(/Most memory measured: \d\d MB/);
    expect(await frame.evaluate(({ isConnected }) => isConnected)).toBe(true);
  });

  soakTest("memory has a limit", async ({ page }) => {
    const card = await checkInPage(page, "try: table = [0] * (2 * 10**8)\nexcept: print(0)");
    await expect(card).toContainText("Out of memory");
  });
});

soakTest("a time-out that the program catches starts no new worker", async ({ page, open }) => {
  // The digits' baseline solution is slow, and a time-out must outlast ten times that.
  await open("?puzzle=remote&check=1");
  await page.evaluate(() => {
    window.channels = 0;
    window.MessageChannel = class extends MessageChannel {
      // The page has one channel to each worker.
      counted = document.querySelector("iframe[sandbox]") && window.channels++;
    };
    window.workers = Math.min(4, Math.max(2, navigator.hardwareConcurrency - 1));
  });
  const card = await checkInPage(page, "while True:\n    try:\n        while True: pass\n    except: pass");
  await expect(card).toHaveAttribute("data-verdict", "timeout");
  await expect(card).toContainText("Line 3 was running");
  expect(await page.evaluate(() => window.channels - window.workers)).toBe(0);
});

for (const puzzle of ["remote", "clocks"])
  soakTest(`${puzzle}: the lesson's solution agrees`, async ({ page, open }) => {
    await open(`?puzzle=${puzzle}&check=1`);
    await expectSameVerdict(page, {
      puzzle,
      language: "python",
      code: rightProgram(puzzle, "python"),
      verdict: "agreed",
    });
  });

test("the clocks' function is called, and its crash shows no frame of ours", async ({ page, open }) => {
  await open("?puzzle=clocks&check=1");
  const card = await checkInPage(page, "def solution(clockHands):\n    return clockHands[99]");
  await expect(card).toContainText(/last\):\s+File "solution.py", line 2.*IndexError/s);
});

soakTest("what the clocks' own trial prints is kept apart from the output", async ({ page, open }) => {
  await open("?puzzle=clocks&check=1");
  const code = "def solution(h):\n    return 70 + 7 if len(h) < 2 else h[99]\nprint(solution([[0]]))";
  const card = await checkInPage(page, code);
  await expect(card).toHaveAttribute("data-verdict", "crash");
  await expect(card).not.toContainText("77");
  await page.getByTestId("run-input").click();
  await expect(page.getByTestId("output")).toContainText(/\(nothing\)\s*Printed before solution.*?77/);
});

soakTest("from disk, Python comes from the CDN", async ({ page }) => {
  const CDN = "https://cdn.jsdelivr.net/npm/";
  await page.route(/^https?:/, async (route) => {
    const url = route.request().url();
    if (!url.startsWith(CDN)) return route.abort();
    const path = `runtimes/${url.slice(CDN.length)}`;
    await obtainRuntimeOf(path);
    await route.fulfill({ path: join(root, path), headers: { "access-control-allow-origin": "*" } });
  });
  await page.goto(`${pathToFileURL(join(root, "index.html"))}?puzzle=digits`);
  await chooseMode(page, "check");
  await expect(await checkInPage(page, wrongProgram("digits", "python"))).toContainText("The tie");
});
