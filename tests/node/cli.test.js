import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import init, { judge } from "../../pkg/index.js";
import { output, root } from "../../scripts/shell.js";
import { startResident } from "../support/resident.js";
import { SOLUTIONS } from "../support/solutions.js";

await init();
const resident = await startResident();
const cli = join(root, "pkg/cli.js");
const folder = mkdtempSync(join(tmpdir(), "check-"));
after(() => rmSync(folder, { recursive: true }));

// Some of Node's variables make every start slow.
const env = { PATH: process.env.PATH };
const run = (...args) => spawnSync(process.execPath, [cli, ...args], { encoding: "utf8", cwd: folder, env });
function check(puzzle, options, ...command) {
  const { status, stdout } = run("check", puzzle, "--json", ...options, "--", ...command);
  return { status, ...JSON.parse(stdout) };
}

test("a right solution passes", () => {
  const { status, verdict, agreed } = check(
    "elevator",
    ["--cases", "20", "--timeout", "60"],
    ...resident("elevator"),
  );
  assert.deepEqual([status, verdict, agreed], [0, "agreed", 20]);
});

test("a wrong one gets an input, with both answers", () => {
  const { status, input, expected, got } = check("clocks", [], ...resident("clocks", "skips-last-row"));
  assert.equal(status, 1);
  assert.equal(expected, judge("clocks", input));
  assert.equal(got, String(SOLUTIONS.clocks(input, "skips-last-row")));
  assert.notEqual(got, expected);
});

test("a mistake is named though a sample fails first, and none is blamed for a broken program", () => {
  assert.equal(check("remote", [], ...resident("remote", "stops-at-limit")).trap, "stops-at-limit");
  assert.equal(check("digits", [], "echo", "329").trap, null);
});

test("the text names the mistake and links to the playground", () => {
  const { stdout } = run(
    "check",
    "digits",
    "--playground",
    "https://example.org/dd/",
    "--",
    ...resident("digits", "tie-goes-up"),
  );
  assert.match(
    stdout,
    /^Wrong answer.\nInput:\n {2}11\nExpected:\n {2}10\nGot:\n {2}12\n12 and 10 are both 1 away from 11\..*\nLikely mistake: The tie/s,
  );
  assert.match(stdout, /https:\/\/example.org\/dd\/\?puzzle=digits&input=11&check=1&got=12$/m);
});

test("the JSON has the clue's sentences, and the link an output that fits it", () => {
  const wrong = check("digits", [], "echo", "333");
  assert.match(wrong.clue[0], /prints 333 for every input/);
  assert.match(wrong.link, /&check=1&got=333$/);
  assert.match(check("digits", [], "echo", "9".repeat(201)).link, /&explain=1$/);
  assert.equal(check("digits", [], "false").clue, null);
});

test("a crash, a time-out and a flood are told apart", () => {
  assert.match(check("digits", [], "sh", "-c", "echo oops >&2; exit 3").detail, /exit status 3\noops/);
  assert.match(check("digits", [], "sh", "-c", "kill -SEGV $$").detail, /SIGSEGV/);
  assert.equal(check("digits", ["--timeout", "0.2"], "sleep", "60").verdict, "timeout");
  assert.equal(check("digits", [], "yes").verdict, "flood");
});

/** The shell makes the file before it writes to it. */
async function untilWritten(file) {
  const path = join(folder, file);
  while (!existsSync(path) || readFileSync(path).length === 0) await setTimeout(50);
}

async function assertAllGone(file) {
  const pids = readFileSync(join(folder, file), "utf8").trim().split("\n");
  for (const pid of pids) assert.match(pid, /^\d+$/);
  const isAlive = (pid) => /^[^Z]/.test(output(["ps", "-o", "stat=", "-p", pid]));
  for (let tries = 0; tries < 100 && pids.some(isAlive); tries++) await setTimeout(50);
  assert.deepEqual(pids.filter(isAlive), []);
}

test("no process is left behind, after an exit, a time-out or an interrupt", async () => {
  assert.equal(check("digits", [], "sh", "-c", "sleep 600 & echo $! >> exited").verdict, "wrong");
  await assertAllGone("exited");
  check("digits", ["--timeout", "0.2"], "sh", "-c", "sleep 600 & echo $! >> timed-out; wait");
  await assertAllGone("timed-out");
  const child = spawn(
    process.execPath,
    [cli, "check", "digits", "--", "sh", "-c", "sleep 600 & echo $! >> interrupted; wait"],
    { cwd: folder },
  );
  await untilWritten("interrupted");
  child.kill("SIGINT");
  await once(child, "exit");
  await assertAllGone("interrupted");
});

/** Starts a right digits solution that never ends on `input`, and waits until it has come to that. */
async function stuckOn(input, name) {
  const stuck = `read -r n; if [ "$n" = ${input} ]; then sleep 600 & echo $! >> ${name}; wait; fi; echo "$n" | "$@"`;
  const command = ["sh", "-c", stuck, "sh", ...resident("digits")];
  const child = spawn(process.execPath, [cli, "check", "digits", "--jobs", "1", "--", ...command], {
    cwd: folder,
    env,
  });
  await untilWritten(name);
  return child;
}

test("Ctrl-C prints what is known so far, and SIGQUIT leaves nothing behind", async () => {
  const interrupted = await stuckOn(11, "stopped");
  interrupted.kill("SIGINT");
  const [stdout, [status]] = await Promise.all([text(interrupted.stdout), once(interrupted, "exit")]);
  assert.match(stdout, /^Stopped\. Only \d+ of the first 40 cases finished.*\nSlowest input, at [\d.]+ s:/);
  assert.equal(status, 130);
  (await stuckOn(11, "quit")).kill("SIGQUIT");
  await assertAllGone("quit");
});

test("a wrong answer is reported beside an input that was too slow", () => {
  const slowOn333 = 'read -r n; if [ "$n" = 333 ]; then sleep 60; fi; echo "$n" | "$@"';
  const options = ["--timeout", "1.5", "--cases", "30", "--jobs", "1"];
  const wrong = check("digits", options, "sh", "-c", slowOn333, "sh", ...resident("digits", "tie-goes-up"));
  assert.deepEqual([wrong.verdict, wrong.input, wrong.tooSlow], ["wrong", "11\n", "333\n"]);
});

test("the budget ends the search, which says how far it came", () => {
  const { status, end, agreed, slowest } = check(
    "digits",
    ["--budget", "3", "--cases", "50000"],
    ...resident("digits"),
  );
  assert.deepEqual([status, end], [0, "budget"]);
  assert(agreed >= 40 && agreed < 50_000);
  assert.match(slowest.input, /^\d+\n$/);
});

test("a budget that ends before the opening cases gives no pass, and says what to run", () => {
  const slow = ["sh", "-c", 'sleep 0.2; exec "$@"', "sh", ...resident("digits")];
  const { status, verdict, message } = check("digits", ["--budget", "0.1", "--jobs", "1"], ...slow);
  assert.deepEqual([status, verdict], [2, "inconclusive"]);
  assert.match(message, /Only 1 of the first 40 cases.*without --budget/);
});

test("a command whose file is missing could not run", () => {
  for (const interpreter of ["python3", "node", "sh"]) {
    const { status, verdict, message } = check("digits", [], interpreter, "absent");
    assert.deepEqual([status, verdict], [2, "error"], interpreter);
    assert.match(message, /absent/);
  }
});

test("what cannot run exits with 2 and says why", () => {
  writeFileSync(join(folder, "main.py"), "");
  const refusals = [
    [[], /Usage/],
    [["check", "clock", "--", "true"], /must be one of/],
    [["check", "digits", "./a.out"], /after two dashes: check digits -- \.\/a\.out/],
    [["check", "digits", "main.kt"], /after two dashes: check digits -- \.\/a\.out/],
    [["check", "digits", "--cases", "1.5", "--", "true"], /--cases must be a whole number/],
    [["check", "digits", "absent.py"], /There is no file "absent.py"/],
    [["check", "digits", "a.py", "--budget"], /--budget needs a value/],
    [["check", "digits", "--fast", "--", "true"], /no option --fast/],
    [["check", "digits", "--", "a.out"], /write \.\/a\.out/],
    [["check", "digits", "--", "./main.py"], /not executable/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = run(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.equal(run("--help").status, 0);
});
