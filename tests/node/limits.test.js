import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { freshApi, scrambled } from "../../scripts/bench/measure.js";
import { soakVariantsOf } from "../support/soak.js";

const { soakTest } = soakVariantsOf(test);

const elevator = { floors: 9, width: 1, flips: 2, current: 5 };

const REFUSALS = {
  "too-large": [
    (api) => api.judge("digits", "1".repeat(40e6)),
    (api) => api.solveDigits({ target: "1".repeat(40e6) }),
    (api) => api.solveDigits({ target: 1n << 100_000_000n }),
    (api) => api.solveDigits({ target: 10n ** 1000n }),
    (api) => api.solveDigits({ target: 1, tiles: Array(10).fill(2 ** 32 + 1) }),
    (api) => api.solveClocks({ board: Array(100_000).fill(Array(512).fill(0)) }),
    (api) => api.solveClocks({ board: [Array(2 ** 32 - 1)] }),
    (api) => api.solveClocks({ board: [[0]], positions: 260 }),
    (api) => api.solveElevator({ ...elevator, width: 2 ** 32 + 1 }),
    (api) => api.judge("clocks", "0", { positions: 13 }),
  ],
  invalid: [
    ...[1.5, Number.NaN, Infinity, -1, 2 ** 53, null, undefined, true, [], {}, Symbol.iterator].flatMap(
      (wrong) => [
        (api) => api.solveElevator({ ...elevator, width: wrong }),
        (api) => api.solveElevator({ ...elevator, floors: wrong }),
        (api) => api.solveRemote({ target: 1, broken: [wrong] }),
        (api) => api.solveClocks({ board: [[wrong]] }),
        (api) => api.solveClocks(wrong),
        (api) => api.judge(wrong, "1"),
        (api) => api.parse("digits", wrong),
      ],
    ),
    ...["", " 1", "1e3", "-1", "１", -1n].map((target) => (api) => api.solveDigits({ target })),
    ...[[["1"]], [[1n]], [[256]], [[4]], [], [[]], [[0], [0, 0]], [0], [Array(2)], "0"].map(
      (board) => (api) => api.solveClocks({ board }),
    ),
    (api) => api.solveElevator({ ...elevator, flisp: 2 }),
    (api) => api.solveRemote({ target: 1, broken: ["1"] }),
    (api) => api.solveRemote({ target: 1, broken: Array(1e7) }),
    (api) => api.solveRemote({ target: 1, broken: [], start: null }),
    (api) => api.solveDigits({ target: 1, tiles: [1] }),
    (api) => api.solveClocks({ board: [[0]], positions: 1 }),
    (api) => api.judge("digits", "1", { tile: [] }),
    (api) => api.judge("digits", "1", null),
    (api) => api.judge({ digits: null }, "1"),
  ],
};

for (const [code, calls] of Object.entries(REFUSALS)) {
  test(`${code} arguments are refused before they are copied, and the next call works`, async () => {
    const { api, mebibytes } = await freshApi();
    for (const [index, call] of calls.entries()) {
      assert.throws(() => call(api), { name: "Error", code }, `${index}: ${call}`);
      assert.equal(api.judge("digits", "333"), "329");
    }
    assert(mebibytes() < 2);
  });
}

test("searchClocks checks its options", async () => {
  const { api } = await freshApi();
  for (const options of [
    null,
    { budget: 1 },
    { budgetMs: -1 },
    { budgetMs: Number.NaN },
    { signal: {} },
    { onProgress: 1 },
  ]) {
    await assert.rejects(api.searchClocks({ board: [[0]] }, options), { code: "invalid" });
  }
});

test("a million of any mark is refused", async () => {
  const { api } = await freshApi();
  for (const puzzle of ["elevator", "remote", "digits", "clocks"]) {
    for (const mark of ["[", "]", "/", "+", "x", "\n"])
      assert.throws(() => api.judge(puzzle, mark.repeat(1e6)), { code: "syntax" });
  }
});

test("100,000 calls, half of them failing, leave the memory flat", async () => {
  const { api, mebibytes } = await freshApi();
  const round = () => {
    api.judge("remote", "5457 3 6 7 8");
    api.parse("clocks", "03/33");
    api.solveElevator(elevator);
    api.solveDigits({ target: 333 });
    api.solveClocks({ board: [[3, 3, 0]] });
    assert.throws(() => api.judge("remote", "5457 3"));
    assert.throws(() => api.parse("clocks", "03/3"));
    assert.throws(() => api.solveElevator({ ...elevator, extra: 1 }));
    assert.throws(() => api.solveDigits({ target: "x" }));
    assert.throws(() => api.solveClocks({ board: [[0], [null]] }));
  };
  round();
  const before = mebibytes();
  for (let rounds = 0; rounds < 10_000; rounds++) round();
  assert.equal(mebibytes(), before);
});

test("the largest and the richest boards stay under 64 MiB", async () => {
  const { api, mebibytes } = await freshApi();
  for (const [side, positions] of [
    [512, 4],
    [495, 4],
    [509, 12],
    [67, 2],
    [359, 2],
    [254, 4],
  ]) {
    assert.notEqual(
      api.solveClocks({ board: scrambled(side, positions).board, positions }).status,
      "unsolvable",
    );
  }
  api.parse("clocks", JSON.stringify(scrambled(512).board));
  assert(mebibytes() < 64, `${mebibytes()} MiB`);
});

soakTest("parsing the texts with the most cases takes under 512 MB", () => {
  const script = fileURLToPath(new URL("../../scripts/bench/longest-text.js", import.meta.url));
  for (const [puzzle, unit] of [
    ["digits", "1\n"],
    ["clocks", "0/0\n"],
  ]) {
    const { mebibytes } = JSON.parse(execFileSync(process.execPath, [script, "parse", puzzle, unit]));
    assert(mebibytes * 2 ** 20 < 512e6, `${puzzle}: ${mebibytes} MiB`);
  }
});
