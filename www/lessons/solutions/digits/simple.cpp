#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

long long n, best = 0;
string text;

// steps: tree
void search(string number, string tiles) {
  if (!number.empty()) {
    long long value = stoll(number);
    long long gap = llabs(value - n), bestGap = llabs(best - n);
    // ties go down
    if (gap < bestGap || (gap == bestGap && value < best))
      best = value;
    // steps: dead-end
    if (value == 0 || value >= n) return;  // a dead end
  // steps: tree
  }
  // steps: prune
  bool strays = text.substr(0, number.size()) != number;
  // steps: tree follow prune
  int count = tiles.size();
  for (int i = 0; i < count; i++) {
    // steps: prune
    // only the two ends
    if (strays && 0 < i && i < count - 1) continue;
    // steps: tree follow prune
    search(number + tiles[i], string(tiles).erase(i, 1));
  }
// steps:
}

int main() {
  cin >> n;
  text = to_string(n);
  // steps: tree
  search("", "0123456789");
  // steps:
  cout << best << "\n";
}
