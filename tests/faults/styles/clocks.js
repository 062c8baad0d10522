// Right solutions of the clocks, as learners write them. Each stands alone, since its text is mutated.

function counting(input) {
  const [n, ...hands] = input.trim().split(/\s+/).map(Number);
  const dx = [0, 0, 0, 1, -1];
  const dy = [0, 1, -1, 0, 0];
  let best = 1000000;
  for (let code = 0; code < 4 ** n; code++) {
    const board = hands.slice();
    let total = 0;
    let rest = code;
    for (let y = 0; y < n; y++) {
      for (let x = 0; x < n; x++) {
        const turns = y === 0 ? rest % 4 : (4 - board[(y - 1) * n + x]) % 4;
        rest = Math.floor(rest / 4);
        total += turns;
        for (let d = 0; d < 5; d++) {
          const nx = x + dx[d];
          const ny = y + dy[d];
          if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
          board[ny * n + nx] = (board[ny * n + nx] + turns) % 4;
        }
      }
    }
    let solved = true;
    for (let x = 0; x < n; x++) if (board[(n - 1) * n + x] !== 0) solved = false;
    if (solved) best = Math.min(best, total);
  }
  return best;
}

function recursion(input) {
  const [[n], ...board] = input
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  let best = 200;
  function turn(row, column, times) {
    board[row][column] = (board[row][column] + times) % 4;
    if (row > 0) board[row - 1][column] = (board[row - 1][column] + times) % 4;
    if (row < n - 1) board[row + 1][column] = (board[row + 1][column] + times) % 4;
    if (column > 0) board[row][column - 1] = (board[row][column - 1] + times) % 4;
    if (column < n - 1) board[row][column + 1] = (board[row][column + 1] + times) % 4;
  }
  function visit(row, column, total) {
    if (total >= best) return;
    if (column === n) return visit(row + 1, 0, total);
    if (row === n) {
      if (board[n - 1].every((hand) => hand === 0)) best = total;
      return;
    }
    for (let times = 0; times <= 3; times++) {
      if (row > 0 && (board[row - 1][column] + times) % 4 !== 0) continue;
      turn(row, column, times);
      visit(row, column + 1, total + times);
      turn(row, column, 4 - times);
    }
  }
  visit(0, 0, 0);
  return best;
}

function paddedTurns(input) {
  const [[n], ...board] = input
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const turns = Array.from({ length: 10 }, () => Array(10).fill(0));
  const needed = [0, 3, 2, 1];
  let best = -1;
  for (let code = 0; code < 1 << (2 * n); code++) {
    for (let c = 1; c <= n; c++) turns[1][c] = (code >> (2 * (c - 1))) & 3;
    let total = 0;
    for (let r = 1; r <= n; r++) {
      for (let c = 1; c <= n; c++) {
        const hand = board[r - 1][c - 1] + turns[r][c] + turns[r - 1][c] + turns[r][c - 1] + turns[r][c + 1];
        turns[r + 1][c] = needed[hand % 4];
        total += turns[r][c];
      }
    }
    let left = 0;
    for (let c = 1; c <= n; c++) left += turns[n + 1][c];
    if (left === 0 && (best < 0 || total < best)) best = total;
  }
  return best;
}

function firstRowThenCopy(input) {
  const [n, ...hands] = input.trim().split(/\s+/).map(Number);
  const firstRow = Array(8).fill(0);
  const totals = [];
  function chase() {
    const board = [...hands];
    let total = 0;
    function turn(cell) {
      total++;
      board[cell]++;
      if (cell >= n) board[cell - n]++;
      if (cell + n < n * n) board[cell + n]++;
      if (cell % n !== 0) board[cell - 1]++;
      if (cell % n !== n - 1) board[cell + 1]++;
    }
    for (let cell = 0; cell < n; cell++) for (let time = 0; time < firstRow[cell]; time++) turn(cell);
    for (let cell = n; cell < n * n; cell++) while (board[cell - n] % 4 > 0) turn(cell);
    for (let cell = n * n - 1; cell >= n * (n - 1); cell--) if (board[cell] % 4 !== 0) return;
    totals.push(total);
  }
  function choose(column) {
    if (column === n) return chase();
    for (const times of [0, 1, 2, 3]) {
      firstRow[column] = times;
      choose(column + 1);
    }
  }
  choose(0);
  return Math.min(...totals);
}

export const chosenBy = [counting, recursion];
export const heldOut = [paddedTurns, firstRowThenCopy];
