// Right solutions of the elevator, as learners write them. Each stands alone, since its text is mutated.

function segmentArrays(input) {
  const [n, k, p, x] = input.trim().split(" ").map(Number);
  const lit = [
    [1, 1, 1, 0, 1, 1, 1],
    [0, 0, 1, 0, 0, 1, 0],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 1, 1, 0, 1, 1],
    [0, 1, 1, 1, 0, 1, 0],
    [1, 1, 0, 1, 0, 1, 1],
    [1, 1, 0, 1, 1, 1, 1],
    [1, 0, 1, 0, 0, 1, 0],
    [1, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 1, 0, 1, 1],
  ];
  const cost = [];
  for (let a = 0; a < 10; a++) {
    cost.push(Array(10).fill(0));
    for (let b = 0; b < 10; b++) for (let s = 0; s < 7; s++) if (lit[a][s] !== lit[b][s]) cost[a][b]++;
  }
  let count = 0;
  for (let floor = 1; floor <= n; floor++) {
    if (floor === x) continue;
    let from = x;
    let to = floor;
    let flips = 0;
    for (let place = 0; place < k; place++) {
      flips += cost[from % 10][to % 10];
      from = Math.floor(from / 10);
      to = Math.floor(to / 10);
    }
    if (flips <= p) count++;
  }
  return count;
}

function masksByDepth(input) {
  const [n, k, p, x] = input.trim().split(" ").map(Number);
  const masks = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
  const shown = [...String(x).padStart(k, "0")].map(Number);
  function visit(place, floor, left) {
    if (left < 0) return 0;
    if (place === k) return floor >= 1 && floor <= n && floor !== x ? 1 : 0;
    let count = 0;
    for (let digit = 0; digit <= 9; digit++) {
      let flips = 0;
      for (let bits = masks[digit] ^ masks[shown[place]]; bits > 0; bits >>= 1) flips += bits & 1;
      count += visit(place + 1, floor * 10 + digit, left - flips);
    }
    return count;
  }
  return visit(0, 0, p);
}

function typedTable(input) {
  const [n, k, p, x] = input.trim().split(" ").map(Number);
  const cost = [
    [0, 4, 3, 3, 4, 3, 2, 3, 1, 2],
    [4, 0, 5, 3, 2, 5, 6, 1, 5, 4],
    [3, 5, 0, 2, 5, 4, 3, 4, 2, 3],
    [3, 3, 2, 0, 3, 2, 3, 2, 2, 1],
    [4, 2, 5, 3, 0, 3, 4, 3, 3, 2],
    [3, 5, 4, 2, 3, 0, 1, 4, 2, 1],
    [2, 6, 3, 3, 4, 1, 0, 5, 1, 2],
    [3, 1, 4, 2, 3, 4, 5, 0, 4, 3],
    [1, 5, 2, 2, 3, 2, 1, 4, 0, 1],
    [2, 4, 3, 1, 2, 1, 2, 3, 1, 0],
  ];
  let count = 0;
  function visit(place, unit, floor, spent) {
    if (spent > p || floor > n) return;
    if (place >= k) {
      if (floor !== 0) count++;
      return;
    }
    const shown = Math.floor(x / unit) % 10;
    for (let digit = 0; digit < 10; digit++)
      visit(place + 1, unit * 10, floor + digit * unit, spent + cost[shown][digit]);
  }
  visit(0, 1, 0, 0);
  return count - 1;
}

function strings(input) {
  const [n, k, p, x] = input.trim().split(" ").map(Number);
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
  const cost = lit.map((a) => lit.map((b) => [...a].filter((segment, at) => segment !== b[at]).length));
  const padded = (floor) => {
    let text = String(floor);
    while (text.length < k) text = `0${text}`;
    return text;
  };
  const shown = padded(x);
  let count = 0;
  for (let floor = n; floor > 0; floor--) {
    const text = padded(floor);
    let flips = 0;
    for (let at = k - 1; at >= 0; at--) {
      flips += cost[text.charCodeAt(at) - 48][shown.charCodeAt(at) - 48];
      if (flips > p) break;
    }
    if (flips >= 1 && flips <= p) count += 1;
  }
  return count;
}

function tableOfSixPlaces(input) {
  const [n, , p, x] = input.trim().split(" ").map(Number);
  const cost = [
    [0, 4, 3, 3, 4, 3, 2, 3, 1, 2],
    [4, 0, 5, 3, 2, 5, 6, 1, 5, 4],
    [3, 5, 0, 2, 5, 4, 3, 4, 2, 3],
    [3, 3, 2, 0, 3, 2, 3, 2, 2, 1],
    [4, 2, 5, 3, 0, 3, 4, 3, 3, 2],
    [3, 5, 4, 2, 3, 0, 1, 4, 2, 1],
    [2, 6, 3, 3, 4, 1, 0, 5, 1, 2],
    [3, 1, 4, 2, 3, 4, 5, 0, 4, 3],
    [1, 5, 2, 2, 3, 2, 1, 4, 0, 1],
    [2, 4, 3, 1, 2, 1, 2, 3, 1, 0],
  ];
  const units = [1, 10, 100, 1000, 10000, 100000];
  let count = 0;
  for (let floor = 1; floor < 1000000; floor++) {
    if (floor > n) break;
    let flips = 0;
    for (let place = 0; place < 6; place++)
      flips += cost[Math.floor(floor / units[place]) % 10][Math.floor(x / units[place]) % 10];
    if (flips > 0 && flips <= p) count++;
  }
  return count;
}

export const chosenBy = [segmentArrays, masksByDepth, typedTable];
export const heldOut = [strings, tableOfSixPlaces];
