// Cases that reasoning asks for, whatever the mutants say, and what a case costs.

/** The board that `turns(row, column)` solves. */
function board(side, turns) {
  const places = [...Array(side).keys()];
  const at = (row, column) => (row in places && column in places ? turns(row, column) : 0);
  const moved = (r, c) => at(r, c) + at(r - 1, c) + at(r + 1, c) + at(r, c - 1) + at(r, c + 1);
  return places.map((row) => places.map((column) => -moved(row, column) & 3).join("")).join("/");
}
const uneven = (row, column) => (((row + 2) * (column + 3) ** 2 + 5 * row) % 11) % 4;

export const CORNERS = {
  elevator: [
    // X holds each digit, against every digit, at exactly P flips and at one more: any wrong cost shows.
    "9999 4 8 4071",
    "9999 4 8 2358",
    "9999 4 9 6920",
    // Each width, with X at the top, N a power of ten, and far more padding than digits.
    "99 2 42 11",
    "100 3 4 100",
    "765 3 7 765",
    "10000 5 6 9999",
    "87 6 5 3",
    "54321 5 13 40789",
    // The largest answer, which takes 36 flips, and six places that all matter.
    "999999 6 42 111111",
    "987654 6 17 506172",
  ],
  remote: [
    // No channel above 888888 is ever the only best one, so this fails every loop that stops too early.
    "500000 9 0 1 2 3 4 5 6 7 9",
    // The largest answer, and both ends of the range with nothing or one key to type.
    "500000 10 0 1 2 3 4 5 6 7 8 9",
    "0 9 0 1 2 3 4 5 6 7 8",
    "0 1 0",
    // Typing 0 wins, although other keys work.
    "1 2 1 2",
    // The best channel is a digit longer or shorter than N.
    "9 2 8 9",
    "999 1 9",
    "9999 1 9",
    "99999 1 9",
    "10 2 0 1",
    "100000 2 0 1",
    // Stepping from 100 wins by one press, downwards and upwards.
    "99 0",
    "102 0",
    // Between them, every key is typed.
    "123450 0",
    "498760 1 1",
  ],
  digits: [
    // Both ends of the range, and of what the tiles can spell.
    "1",
    "10",
    "1023456789",
    "9876543209",
    "9876543210",
    "9999999999",
    "10000000000",
    "1000000000000",
    // The tie between nine digits and ten, and just past it.
    "1005555555",
    "1005555556",
    // All the other tiles follow in rising order, or in falling order.
    "8999999999",
    "9000000000",
    "2000000000",
    // No number of the same length lies above N.
    "99",
    "99999",
    "999999999",
    // Just past 32 bits, with a sign and without.
    "2147483648",
    "4294967296",
  ],
  clocks: [
    // Nothing to do, and the last first row that a search comes to.
    board(2, () => 0),
    board(5, () => 0),
    board(2, () => 3),
    board(3, () => 3),
    board(6, () => 3),
    // Each side, and the largest answer.
    ...[3, 4, 5, 6, 7, 8].map((side) => board(side, uneven)),
    board(8, () => 3),
  ],
};

/** A case is heavy from this many seconds. */
export const HEAVY = 1.5;

/** A rough guess at the seconds that the usual method takes in Python. */
export function costOf(puzzle, { input }) {
  const [size, width, flips] = input.split(/\s+/).map(Number);
  // A search over digits visits what P flips reach, however low N is.
  const floors = () => Math.max(size, 10 ** width * Math.min(1, (flips / (3 * width)) ** 3));
  const seconds = {
    elevator: () => 6e-7 * width * floors(),
    remote: () => 0.8,
    digits: () => 1e-7 * Math.min(size, 1e7),
    clocks: () => 1e-6 * size ** 2 * 4 ** size,
  };
  return 0.05 + seconds[puzzle]();
}

/** A case is slow from this many seconds of brute force. */
export const SLOW = 0.25;

/** A rough guess at the seconds that the slowest common styles take in Python, where the input decides that. */
export function bruteForceCostOf(puzzle, { input, answer }) {
  const [size, width] = input.split(/\s+/).map(Number);
  // Above the largest number that the tiles spell, there are no orders to try.
  const orders = () =>
    size > 9876543210 ? 0 : [...String(size)].reduce((count, _, place) => count * (10 - place), 1);
  return {
    // Every display, however low N is.
    elevator: () => 6e-7 * width * 10 ** width,
    // A million channels take the same time on any input.
    remote: () => 0,
    // Every order of as many tiles as N has digits, or every number between N and the answer.
    digits: () => 5e-7 * Math.max(orders(), Math.abs(size - answer)),
    clocks: () => 1e-6 * size ** 2 * 4 ** size,
  }[puzzle]();
}

/** The quick cases keep their order. The slow ones follow, the slowest last. */
export function slowLast(puzzle, cases) {
  const rankOf = (each) => Math.max(SLOW, bruteForceCostOf(puzzle, each));
  return cases.toSorted((one, other) => rankOf(one) - rankOf(other));
}
