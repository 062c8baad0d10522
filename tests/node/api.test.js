import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as api from "../../pkg/index.js";
import { scrambled } from "../../scripts/bench/measure.js";
import { core } from "../faults/core.js";

await init();

test("the package exports the documented API and nothing else", () => {
  const names = [
    "default",
    "judge",
    "parse",
    "searchClocks",
    "solveClocks",
    "solveDigits",
    "solveElevator",
    "solveRemote",
  ];
  assert.deepEqual(Object.keys(api), names);
});

test("calls before init are not-ready, and init is harmless to repeat", async () => {
  const fresh = await import("../../pkg/index.js?fresh");
  assert.throws(() => fresh.judge("digits", "1"), { code: "not-ready" });
  await assert.rejects(fresh.searchClocks({ board: [[0]] }), { code: "not-ready" });
  assert.deepEqual(await Promise.all([fresh.default(), fresh.default()]), [undefined, undefined]);
  assert.equal(fresh.judge("digits", "333"), "329");
});

test("results are plain objects with bigints and nulls", () => {
  assert.deepEqual(api.solveElevator({ floors: 9, width: 1, flips: 2, current: "5" }), {
    count: 4n,
    byFlips: [0n, 2n, 2n],
  });
  assert.deepEqual(api.solveRemote({ target: 5457n, broken: [6, 7, 8] }), {
    presses: 6n,
    typed: 5455n,
    steps: 2n,
  });
  assert.deepEqual(api.solveRemote({ target: 7, broken: [], start: 8 }), {
    presses: 1n,
    typed: null,
    steps: -1n,
  });
  assert.deepEqual(api.solveRemote({ target: 7, broken: [7, "+", "-"] }), {
    presses: null,
    typed: null,
    steps: null,
  });
  assert.deepEqual(api.solveDigits({ target: 10n ** 30n }), {
    nearest: 9876543210n,
    below: 9876543210n,
    above: null,
  });
  assert.deepEqual(api.solveClocks({ board: [[3, 3, 0]] }), {
    status: "minimal",
    total: 1,
    turns: [[1, 0, 0]],
    lowerBound: 1,
    solutions: 1n,
  });
  assert.deepEqual(api.solveClocks({ board: [[1, 0]], positions: 2 }), {
    status: "unsolvable",
    witness: [[1, 1]],
    solutions: 0n,
  });
});

test("what parse returns fits the solvers, variant and all", () => {
  const [remote] = api.parse("remote", "12 2 1 - -> 2", { start: 10 });
  assert.deepEqual(remote, { input: { target: 12n, broken: [1, "-"], start: 10n }, expected: 2n });
  assert.equal(api.solveRemote(remote.input).presses, 2n);
  assert.equal(api.solveElevator(api.parse("elevator", `9 1 ${"9".repeat(40)} 5`)[0].input).count, 8n);
  assert.equal(
    api.solveDigits(api.parse("digits", "1100", { tiles: Array(10).fill(2) })[0].input).nearest,
    1100n,
  );
  assert.equal(api.solveClocks(api.parse("clocks", "bb0", { positions: 12 })[0].input).total, 1);
});

test("errors are real errors, with a code and a line", () => {
  assert.throws(
    () => api.judge("elevator", "9 1 2 5\n9 1 2"),
    (error) => error instanceof Error && error.code === "syntax" && error.line === 2,
  );
  assert.throws(() => api.judge("clocks", JSON.stringify(scrambled(79).board)), { code: "not-proven" });
});

test("searchClocks agrees with solveClocks, and its progress only improves", async () => {
  const input = { board: scrambled(64).board };
  const reports = [];
  const found = await api.searchClocks(input, { onProgress: (report) => reports.push(report) });
  assert.equal(found.status, "minimal");
  assert.equal(found.total, api.solveClocks(input).total);
  const fractions = reports.map(({ fraction }) => fraction);
  const totals = reports.flatMap(({ best }) => best?.total ?? []);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.deepEqual(
    totals,
    totals.toSorted((a, b) => b - a),
  );
  assert.deepEqual(reports.at(-1), { fraction: 1, best: found });
});

test("searchClocks reads its board at once", async () => {
  const board = [[3, 3, 0]];
  const searching = api.searchClocks({ board });
  board[0].fill(0);
  assert.equal((await searching).total, 1);
});

test("searchClocks settles for its best when the budget ends", async () => {
  for (const budgetMs of [0, 50]) {
    const found = await api.searchClocks({ board: scrambled(79).board }, { budgetMs });
    assert.equal(found.status, "best-found");
    assert(found.lowerBound > 0 && found.lowerBound < found.total);
  }
});

test("an abort rejects with its reason, before any further slice", async () => {
  const [input, controller, reason] = [
    { board: scrambled(79).board },
    new AbortController(),
    new Error("enough"),
  ];
  let slicesAfter = 0;
  const onProgress = () =>
    controller.signal.aborted ? slicesAfter++ : setTimeout(() => controller.abort(reason));
  await assert.rejects(
    api.searchClocks(input, { signal: controller.signal, onProgress }),
    (error) => error === reason,
  );
  assert.equal(slicesAfter, 0);
  await assert.rejects(api.searchClocks({ board: [[0]] }, { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
});

test("the page's search resumes where it was stopped", async () => {
  const job = {
    setup: { puzzle: "clocks", input: JSON.stringify(scrambled(39).board) },
    moves: "",
    affordable: 2e11,
  };
  /** Stops the search at its first report that passes `isEnough`, and returns that report's fraction. */
  async function searchUntil(isEnough) {
    const controller = new AbortController();
    const onReport = ({ fraction }) => isEnough(fraction) && controller.abort(fraction);
    return core.searchPlan(job, 10, controller.signal, onReport).then(assert.fail, (reason) => reason);
  }
  let reports = 0;
  const stoppedAt = await searchUntil((fraction) => fraction > 0 && ++reports === 5);
  assert(stoppedAt > 0 && stoppedAt < 1);
  assert((await searchUntil(() => true)) >= stoppedAt);
});
