// Tries every first row, all in one call of `main`.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int side, best = INT_MAX;
    cin >> side;
    vector<vector<int>> board(side, vector<int>(side));
    for (auto& row : board)
        for (int& hand : row) cin >> hand;
    for (int first = 0; first < 1 << 2 * side; first++) {
        auto hands = board;
        int total = 0;
        for (int row = 0; row < side; row++)
            for (int column = 0; column < side; column++) {
                int turns = row ? (4 - hands[row - 1][column]) % 4 : first >> 2 * column & 3;
                total += turns;
                for (auto [down, right] : {pair{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                    int r = row + down, c = column + right;
                    if (r >= 0 && r < side && c >= 0 && c < side) hands[r][c] = (hands[r][c] + turns) % 4;
                }
            }
        if (count(hands.back().begin(), hands.back().end(), 0) == side) best = min(best, total);
    }
    cout << best << "\n";
}
