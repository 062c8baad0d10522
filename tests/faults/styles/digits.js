// Right solutions of the digit tiles, as learners write them. Each stands alone, since its text is mutated.

function backtracking(input) {
  const n = Number(input);
  if (n >= 9876543210) return 9876543210;
  const used = Array(10).fill(false);
  let best = 0;
  function place(number, left) {
    if (left === 0) {
      const gain = Math.abs(best - n) - Math.abs(number - n);
      if (gain > 0 || (gain === 0 && number < best)) best = number;
      return;
    }
    // Without this cut, ten tiles take seconds.
    const unit = 10 ** left;
    if (Math.max(number * unit - n, n - (number + 1) * unit) > Math.abs(best - n)) return;
    const wanted = Math.floor(n / (unit / 10)) - number * 10;
    const order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    for (const digit of order) {
      if (used[digit] || (digit === 0 && number === 0)) continue;
      used[digit] = true;
      place(number * 10 + digit, left - 1);
      used[digit] = false;
    }
  }
  for (let length = 1; length <= 10; length++) place(0, length);
  return best;
}

function greedy(input) {
  const text = input.trim();
  const n = Number(text);
  if (text.length > 10) return 9876543210;
  const candidates = [];
  function fill(start, length, tiles) {
    let number = start;
    for (const tile of tiles) if (number.length < length && !number.includes(tile)) number += tile;
    if (new Set(number).size === length && number[0] !== "0") candidates.push(Number(number));
  }
  if (text.length > 1) fill("9", text.length - 1, "9876543210");
  if (text.length < 10) fill("1", text.length + 1, "0123456789");
  for (let kept = 0; kept < text.length; kept++) {
    for (let digit = 0; digit <= 9; digit++) {
      const start = text.slice(0, kept) + digit;
      fill(start, text.length, digit < Number(text[kept]) ? "9876543210" : "0123456789");
    }
  }
  candidates.sort((a, b) => Math.abs(a - n) - Math.abs(b - n) || a - b);
  return candidates[0];
}

function sortedPermutations(input) {
  const n = Number(input);
  const ways = (tiles, places) => (places === 0 ? 1 : tiles * ways(tiles - 1, places - 1));
  // Stands for the sorted list of all 8,877,690 numbers.
  function nth(index) {
    let rest = index;
    let length = 1;
    while (rest >= 9 * ways(9, length - 1)) rest -= 9 * ways(9, length++ - 1);
    const tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    let number = 0;
    for (let place = 0; place < length; place++) {
      const each = ways(9 - place, length - place - 1);
      number = number * 10 + tiles.splice(Math.floor(rest / each) + (place === 0 ? 1 : 0), 1)[0];
      rest %= each;
    }
    return number;
  }
  let low = 0;
  let high = 8877689;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nth(middle) < n) low = middle + 1;
    else high = middle;
  }
  if (low > 0 && n - nth(low - 1) <= nth(low) - n) return nth(low - 1);
  return nth(low);
}

function skipping(input) {
  const n = Number(input);
  if (n > 9876543210) return 9876543210;
  function unitOfRepeat(number) {
    const text = String(number);
    const seen = Array(10).fill(0);
    for (let at = 0; at < text.length; at++) {
      seen[text[at]]++;
      if (seen[text[at]] > 1) return 10 ** (text.length - at - 1);
    }
    return 0;
  }
  let below = n;
  for (let unit = unitOfRepeat(below); unit > 0; unit = unitOfRepeat(below)) below -= (below % unit) + 1;
  let above = n;
  for (let unit = unitOfRepeat(above); unit > 0; unit = unitOfRepeat(above)) above += unit - (above % unit);
  return n - below <= above - n ? below : above;
}

function twoSearches(input) {
  const n = Number(input);
  const wanted = [...input.trim()].map(Number);
  if (n >= 10000000000) return 9876543210;
  function first(step, at, used, number, isTight) {
    if (at === wanted.length) return number;
    const end = step > 0 ? 0 : 9;
    for (let digit = isTight ? wanted[at] : end; digit >= 0 && digit < 10; digit += step) {
      if (used & (1 << digit)) continue;
      const next = number * 10 + digit;
      const found = first(
        step,
        at + 1,
        next > 0 ? used | (1 << digit) : 0,
        next,
        isTight && digit === wanted[at],
      );
      if (found >= 0) return found;
    }
    return -1;
  }
  const below = first(-1, 0, 0, 0, true);
  let above = first(1, 0, 0, 0, true);
  if (above < 0 && wanted.length === 10) return below;
  if (above < 0) above = Number("1023456789".slice(0, wanted.length + 1));
  return above - n < n - below ? above : below;
}

export const chosenBy = [backtracking, greedy, sortedPermutations];
export const heldOut = [skipping, twoSearches];
