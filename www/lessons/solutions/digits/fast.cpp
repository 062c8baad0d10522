#include <bits/stdc++.h>
using namespace std;

string n;

// steps: fill
string fill(string start, int length, string order) {
  for (char tile : order) // nearest to N first
    if (start.find(tile) == string::npos) start += tile;
  return start.substr(0, length);
}

// steps:
string nearest(bool below) {
  // steps: plan
  string order = below ? "9876543210" : "0123456789";
  // steps: copy
  int size = n.size(), copied = 0;
  while (copied < size && (int)n.find(n[copied]) == copied)
    copied++;
  if (copied == size) return n;
  // steps: back-up
  for (int place = copied; place >= 0; place--) // back up
    // steps: break
    for (char tile : order) {
      string start = n.substr(0, place) + tile;
      bool used = (int)start.find(tile) < place;
      if (used || start == "0" || size > 10) continue;
      if (below ? tile < n[place] : tile > n[place])
        // steps: fill
        return fill(start, size, order);
    }
  // steps: other-length none
  // a digit shorter, or a digit longer
  if (below) return fill("", size - 1, order);
  return size < 10 ? fill("1", size + 1, order) : "";
// steps:
}

int main() {
  cin >> n;
  // steps: plan compare answer
  string below = nearest(true), above = nearest(false);
  // steps: compare answer
  bool up = above != "" && // ties go down
    stoll(above) - stoll(n) < stoll(n) - stoll(below);
  cout << (up ? above : below) << '\n';
}
