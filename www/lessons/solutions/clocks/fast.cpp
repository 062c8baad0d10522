#include <vector>
using namespace std;
using Row = vector<int>;

// steps: effect
// gives the last row, and the total
Row chase(const vector<Row>& board, Row turns) {
  int n = board.size();
  Row above(n), left(n + 1);
  for (const Row& hands : board) {
    for (int c = 0; c < n; c++) {
      left[c] = (hands[c] + above[c] + (c ? turns[c - 1] : 0)
        + turns[c] + (c + 1 < n ? turns[c + 1] : 0)) % 4;
      left[n] += turns[c];
    }
    above = turns;
    for (int c = 0; c < n; c++) turns[c] = -left[c] & 3;
  }
  return left;
}

// steps: count answer
// Work back, and follow every count that fits.
int best(vector<Row>& board, vector<Row>& eq, Row first, int j) {
  int n = board.size(), least = -1;
  if (j < 0) return chase(board, first)[n];
  for (first[j] = 0; first[j] < 4; first[j]++) {
    int sum = eq[j][n];
    for (int c = j; c < n; c++) sum += eq[j][c] * first[c];
    int total = sum % 4 ? -1 : best(board, eq, first, j - 1);
    if (total >= 0 && (least < 0 || total < least)) least = total;
  }
  return least;
}

// steps:
int solution(vector<vector<int>> clockHands) {
  int n = clockHands.size();
  // steps: effect sum
  // Each column is an equation that must add up to 0.
  vector<Row> eq(n), solved(n, Row(n));
  for (int j = 0; j <= n; j++) {
    Row first(n);
    if (j < n) first[j] = 1;
    Row left = chase(j < n ? solved : clockHands, first);
    for (int c = 0; c < n; c++) eq[c].push_back(left[c]);
  }
  // steps: count
  // Modulo 4 we cannot divide, so only subtract.
  for (int j = 0; j < n; j++)
    for (int r = j + 1; r < n; r++)
      for (; eq[r][j]; swap(eq[j], eq[r]))
        for (int c = 0, q = eq[j][j] / eq[r][j]; c <= n; c++)
          eq[j][c] = (eq[j][c] - q * eq[r][c]) & 3;
  // steps: answer
  return best(clockHands, eq, Row(n), n - 1);
}
