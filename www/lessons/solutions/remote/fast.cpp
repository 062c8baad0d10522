#include <bits/stdc++.h>
using namespace std;

string n, keys = "0123456789";

string nearest(bool below) {
  // steps: nearest
  string order = keys; // nearest to N first
  if (below) reverse(order.begin(), order.end());
  // steps: copy
  size_t copied = n.find_first_not_of(keys);
  if (copied == string::npos) return n;
  // steps: back-up
  int size = n.size();
  for (int place = copied; place >= 0; place--) // back up
    // steps: break
    for (char key : order) {
      // no leading zero
      if (key == '0' && place == 0 && size > 1) continue;
      if (below ? key >= n[place] : key <= n[place]) continue;
      // steps: fill
      string rest(size - place - 1, order[0]);
      return n.substr(0, place) + key + rest;
    }
  // steps: other-length none
  // a digit shorter, or a digit longer
  if (keys == "" || (!below && keys == "0")) return "";
  if (below) return string(size - 1, order[0]);
  return keys[keys[0] == '0'] + string(size, order[0]);
// steps:
}

int main() {
  int count;
  cin >> n >> count;
  for (char key; count-- && cin >> key;)
    keys.erase(keys.find(key), 1);
  // steps: answer
  int best = abs(stoi(n) - 100); // type nothing
  // steps: route nines answer
  for (string text : {nearest(true), nearest(false)}) {
    if (text == "") continue;
    int channel = stoi(text), typing = to_string(channel).size();
    best = min(best, typing + abs(stoi(n) - channel));
  }
  cout << best << '\n';
}
