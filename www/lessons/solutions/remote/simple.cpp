#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

int main() {
  int target, count;
  cin >> target >> count;
  string broken(count, ' ');
  for (char& key : broken) cin >> key;

  // steps: plan route:direct
  int best = abs(target - 100);  // type nothing
  // steps: cost limit
  // past 500,000
  for (int channel = 0; channel < 1000000; channel++) {
    // steps: typeable cost
    string digits = to_string(channel);  // 0 has one digit
    if (digits.find_first_of(broken) != string::npos) continue;
    // steps: plan cost
    best = min(best, (int)digits.size() + abs(target - channel));
  // steps:
  }
  cout << best << '\n';
}
