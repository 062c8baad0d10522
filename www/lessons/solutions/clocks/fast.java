class Solution {
  // steps: effect
  // gives the last row, and the total
  int[] chase(int[][] board, int[] first) {
    int n = board.length;
    int[] above = new int[n], left = new int[n + 1];
    int[] turns = first.clone();
    for (int[] hands : board) {
      for (int c = 0; c < n; c++) {
        left[c] = (hands[c] + above[c] + turns[c]
          + (c > 0 ? turns[c - 1] : 0)
          + (c + 1 < n ? turns[c + 1] : 0)) % 4;
        left[n] += turns[c];
      }
      above = turns.clone();
      for (int c = 0; c < n; c++) turns[c] = -left[c] & 3;
    }
    return left;
  }

  // steps: count answer
  // Work back, and follow every count that fits.
  int best(int[][] board, int[][] eq, int[] first, int j) {
    int n = board.length, least = -1;
    if (j < 0) return chase(board, first)[n];
    for (first[j] = 0; first[j] < 4; first[j]++) {
      int sum = eq[j][n];
      for (int c = j; c < n; c++) sum += eq[j][c] * first[c];
      int it = sum % 4 > 0 ? -1 : best(board, eq, first, j - 1);
      if (it >= 0 && (least < 0 || it < least)) least = it;
    }
    return least;
  }

  // steps:
  public int solution(int[][] clockHands) {
    int n = clockHands.length;
    // steps: effect sum
    // Each column is an equation that must add up to 0.
    int[][] eq = new int[n][n + 1], solved = new int[n][n];
    for (int j = 0; j <= n; j++) {
      int[] first = new int[n];
      if (j < n) first[j] = 1;
      int[] left = chase(j < n ? solved : clockHands, first);
      for (int c = 0; c < n; c++) eq[c][j] = left[c];
    }
    // steps: count
    // Modulo 4 we cannot divide, so only subtract.
    for (int j = 0; j < n; j++)
      for (int r = j + 1; r < n; r++)
        while (eq[r][j] > 0) {
          int[] rest = eq[j];
          for (int c = 0, q = rest[j] / eq[r][j]; c <= n; c++)
            rest[c] = (rest[c] - q * eq[r][c]) & 3;
          eq[j] = eq[r];
          eq[r] = rest;
        }
    // steps: answer
    return best(clockHands, eq, new int[n], n - 1);
  }
}
