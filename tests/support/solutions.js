// Solutions as a learner would write them, each of which can be told to make one mistake.
// They refer to nothing outside themselves, so their source text is a whole program.

export function elevator(input, mistake) {
  const [N, K, P, X] = input.trim().split(/\s+/).map(Number);
  const lit = [
    "1111110",
    "0110000",
    "1101101",
    "1111001",
    "0110011",
    "1011011",
    "1011111",
    "1110000",
    "1111111",
    "1111011",
  ];
  if (mistake === "six-without-tail") lit[6] = "0011111";
  if (mistake === "nine-without-tail") lit[9] = "1110011";
  if (mistake === "four-segment-seven") lit[7] = "1110010";
  const cost = lit.map((a) => lit.map((b) => [...a].filter((on, at) => on !== b[at]).length));
  let count = 0;
  for (let floor = mistake === "counts-floor-zero" ? 0 : 1; floor <= N; floor++) {
    let flips = 0;
    for (let place = 0, a = floor, b = X; place < K; place++, a = (a / 10) | 0, b = (b / 10) | 0) {
      if (mistake === "no-zero-padding" && (a === 0 || b === 0)) break;
      flips += cost[a % 10][b % 10];
    }
    if (flips <= P && (floor !== X || mistake === "counts-current-floor")) count++;
  }
  return count;
}

export function remote(input, mistake) {
  const lines = input.trim().split("\n");
  const N = Number(lines[0]);
  const broken = lines[1] !== "0" || mistake === "reads-missing-line" ? lines[2].split(" ") : [];
  if (broken.length === 10) return mistake === "all-digits-broken" ? 0 : Math.abs(N - 100);
  if (mistake === "only-zero-works" && broken.length === 9 && !broken.includes("0")) return Math.abs(N - 100);
  let best = mistake === "forgets-plus-minus" && N !== 100 ? Infinity : Math.abs(N - 100);
  for (let gap = 0; gap < best && gap < 600000; gap++) {
    for (const channel of [N + gap, N - gap]) {
      const text = String(channel);
      if (channel < 0 || broken.some((key) => text.includes(key))) continue;
      if (mistake === "stops-at-limit" && channel > 500000) continue;
      if (mistake === "same-length-channels" && text.length !== lines[0].length) continue;
      best = Math.min(best, gap + (mistake === "zero-has-no-digits" && channel === 0 ? 0 : text.length));
      if (mistake === "tie-ignores-length") return best;
    }
  }
  return best;
}

export function digits(input, mistake) {
  const N = mistake === "thirty-two-bits" ? Number(input) >>> 0 : Number(input);
  if (N > 9876543210) return mistake === "above-largest" ? N : 9876543210;
  const target = [...String(N)].map(Number);
  /** The first number of `length` digits on one side of N, trying the closest digits first. */
  const search = (length, sign, used, made = [], tight = length === target.length) => {
    if (made.length === length) return Number(made.join(""));
    for (let rank = 0; rank < 10; rank++) {
      const digit = sign < 0 ? 9 - rank : rank;
      if (used.has(digit) || (digit === 0 && made.length === 0 && length > 1)) continue;
      if (tight && sign * (digit - target[made.length]) < 0) continue;
      used.add(digit);
      const found = search(length, sign, used, [...made, digit], tight && digit === target[made.length]);
      if (found !== undefined || mistake === "never-backs-up") return found;
      used.delete(digit);
    }
  };
  const used = new Set();
  const shorter = () => {
    used.clear();
    return mistake === "keeps-length" ? -Infinity : search(target.length - 1, -1, used);
  };
  const below = search(target.length, -1, used) ?? shorter();
  if (mistake !== "shared-used-digits") used.clear();
  const longer = () => search(target.length + 1, 1, mistake === "shared-used-digits" ? used : new Set());
  const above = search(target.length, 1, used) ?? longer() ?? Infinity;
  return N - below < above - N || (N - below === above - N && mistake !== "tie-goes-up") ? below : above;
}

export function clocks(input, mistake) {
  const [n, ...hands] = input.trim().split(/\s+/).map(Number);
  const choices = mistake === "only-zero-or-one" ? 2 : 4;
  const turns = Array.from({ length: n + 2 }, () => Array(n + 2).fill(0));
  let best = Infinity;
  for (let code = 0; code < choices ** n; code++) {
    for (let c = 1, rest = code; c <= n; c++, rest = Math.floor(rest / choices)) turns[1][c] = rest % choices;
    let total = 0;
    for (let r = 1; r <= n; r++) {
      for (let c = 1; c <= n; c++) {
        const hand = hands[(r - 1) * n + c - 1] * (mistake === "turns-wrong-way" ? -1 : 1);
        turns[r + 1][c] = -(hand + turns[r][c] + turns[r - 1][c] + turns[r][c - 1] + turns[r][c + 1]) & 3;
        total += turns[r][c];
      }
    }
    if (mistake !== "skips-last-row" && turns[n + 1].some(Boolean)) continue;
    best = Math.min(best, total);
    if (mistake === "takes-first-solution") break;
  }
  return best;
}

export const SOLUTIONS = { elevator, remote, digits, clocks };

export const MISTAKES = {
  elevator: [
    "counts-current-floor",
    "counts-floor-zero",
    "no-zero-padding",
    "six-without-tail",
    "nine-without-tail",
    "four-segment-seven",
  ],
  remote: [
    "reads-missing-line",
    "forgets-plus-minus",
    "zero-has-no-digits",
    "all-digits-broken",
    "only-zero-works",
    "same-length-channels",
    "tie-ignores-length",
    "stops-at-limit",
  ],
  digits: [
    "tie-goes-up",
    "keeps-length",
    "never-backs-up",
    "shared-used-digits",
    "thirty-two-bits",
    "above-largest",
  ],
  clocks: ["turns-wrong-way", "only-zero-or-one", "skips-last-row", "takes-first-solution"],
};

/** A Node program that reads standard input. */
export const program = (puzzle, mistake) =>
  `console.log((${SOLUTIONS[puzzle]})(require("fs").readFileSync(0, "utf8"), ${JSON.stringify(mistake)}));`;
