#include <bits/stdc++.h>
using namespace std;

const int SEGMENTS[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66,
                          0x6D, 0x7D, 0x07, 0x7F, 0x6F};

int flips(int a, int b) {
  return bitset<7>(SEGMENTS[a] ^ SEGMENTS[b]).count();
}

int main() {
  int n, k, p, x, unit = 1;
  cin >> n >> k >> p >> x;
  while (--k) unit *= 10;
  // steps: table
  // row[f]: the prefixes below N's that take f flips.
  vector<int> row(p + 1);
  int own = 0, zero = 0; // the flips of N's prefix, and 0's
  // steps: start branches
  for (; unit > 0; unit /= 10) { // from the left
    int limit = n / unit % 10, old = x / unit % 10;
    // steps: branch branches
    vector<int> longer(p + 1);
    for (int digit = 0; digit < 10; digit++) {
      int cost = flips(old, digit);
      for (int spent = 0; spent + cost <= p; spent++)
        longer[spent + cost] += row[spent];
      if (digit < limit && own + cost <= p)
        longer[own + cost]++; // falls below N here
    }
    row = longer, own += flips(old, limit), zero += flips(old, 0);
  }
  // steps: top
  int count = accumulate(row.begin(), row.end(), 0);
  count += own <= p; // N itself
  // steps: exclude
  count -= 1 + (zero <= p); // X, and floor 0
  // steps: answer
  cout << count << '\n';
}
