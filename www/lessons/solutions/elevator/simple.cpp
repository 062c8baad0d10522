#include <bitset>
#include <iostream>
using namespace std;

// steps: segments pair
const int SEGMENTS[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66,
                          0x6D, 0x7D, 0x07, 0x7F, 0x6F};

// steps:
int main() {
  // steps: pair flips
  // The flips between two digits: the bits that differ.
  int flips[10][10];
  for (int a = 0; a < 10; a++)
    for (int b = 0; b < 10; b++)
      flips[a][b] = bitset<7>(SEGMENTS[a] ^ SEGMENTS[b]).count();

  // steps:
  int n, k, p, x, count = 0;
  cin >> n >> k >> p >> x;
  // steps: loop
  for (int floor = 1; floor <= n; floor++) {
    // steps: price
    int a = x, b = floor, cost = 0;
    // Always k digits, so leading zeros are priced too.
    for (int i = 0; i < k; i++, a /= 10, b /= 10)
      cost += flips[a % 10][b % 10];
    // steps: loop
    if (1 <= cost && cost <= p) count++;
  }
  cout << count << '\n';
  // steps:
}
