class Solution {
  public int solution(int[][] clockHands) {
    int n = clockHands.length, best = -1;
    // steps: first-row map
    // every first row
    for (int first = 0; first < (1 << (2 * n)); first++) {
      // steps: first-row
      int[][] turns = new int[n + 2][n + 2]; // a border of zeros
      for (int c = 1; c <= n; c++)
        turns[1][c] = (first >> (2 * (n - c))) & 3;
      // steps:
      int total = 0, left = 0;
      // steps: chase
      for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
          int hand = clockHands[r - 1][c - 1] + turns[r - 1][c]
            + turns[r][c - 1] + turns[r][c] + turns[r][c + 1];
          // Only the clock below can still fix this hand.
          turns[r + 1][c] = (4 - hand % 4) % 4;
          total += turns[r][c];
        }
      }
      // steps: last-row works
      // Right if a row under the last needs no turns.
      for (int c = 1; c <= n; c++) left += turns[n + 1][c];
      // steps: last-row works map
      if (left == 0 && (best < 0 || total < best))
        best = total; // and keep looking
    // steps:
    }
    return best;
  }
}
