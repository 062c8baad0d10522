// C++ in the page beside g++ -O2, and how long the page takes to compile it.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleToText } from "../build/bundler.js";
import { obtainRuntimeOf } from "../runtimes.js";
import { fail, root } from "../shell.js";
import { listen, staticServer } from "../static-server.js";
import { duration, heading, row, scrambled } from "./measure.js";

const INPUTS = {
  remote: "498760 1 1",
  elevator: "999999 6 20 123456",
  digits: "5555555555",
  clocks: `9 ${scrambled(9).board.flat().join(" ")}`,
};
const EDITS = 3;

const median = (/** @type {number[]} */ times) =>
  times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

/** Each time is of a program's first run, before the browser has optimised it.
 * @param {import("@playwright/test").Browser} browser */
export async function timeCpp(browser) {
  const { origin, close } = await listen(staticServer(root, "/", obtainRuntimeOf));
  const script = await bundleToText("./scripts/bench/cpp-in-page.js", {}, "bench");
  const executable = join(root, "target/native/program");
  mkdirSync(join(root, "target/native"), { recursive: true });
  const page = await browser.newPage();
  heading("C++ program", "g++ -O2", "page", "ratio", "first compilation", "after an edit");
  for (const [name, input] of Object.entries(INPUTS)) {
    const file = join(root, `scripts/bench/programs/${name}.cpp`);
    execFileSync("g++", ["-O2", "-std=gnu++17", file, "-o", executable]);
    await page.goto(origin);
    await page.addScriptTag({ content: script });
    const rounds = [];
    // By turns, so that a busy moment of the machine slows both alike.
    for (let edit = 0; edit <= EDITS; edit++) {
      // A change to the code itself, so that the browser has no optimised copy of it.
      const code = `${readFileSync(file, "utf8")}volatile int edit = ${edit}, start = edit;\n`;
      /** @type {{ readyMs: number, output: string, ms: number }} */
      const inPage = await page.evaluate(`bench.compileAndRun(${JSON.stringify({ code, input })})`);
      const start = performance.now();
      const output = execFileSync(executable, { input, encoding: "utf8" });
      rounds.push({ ...inPage, nativeMs: performance.now() - start });
      if (output !== inPage.output) fail(`${name}: g++ says ${output}, and the page ${inPage.output}.`);
    }
    const [first = Number.NaN, ...later] = rounds.map(({ readyMs }) => readyMs);
    const [native, ours] = [
      median(rounds.map(({ nativeMs }) => nativeMs)),
      median(rounds.map(({ ms }) => ms)),
    ];
    const shown = (/** @type {number} */ ms) => duration(ms / 1000);
    row(
      name,
      shown(native),
      shown(ours),
      `${(ours / native).toFixed(1)}×`,
      shown(first),
      shown(median(later)),
    );
  }
  await page.close();
  close();
}
