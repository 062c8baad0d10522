#include <bitset>
#include <iostream>

const int SEGMENTS[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66,
                          0x6D, 0x7D, 0x07, 0x7F, 0x6F};

int main() {
    // The flips between two digits: the bits that differ.
    int flips[10][10];
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++)
            flips[a][b] = std::bitset<7>(SEGMENTS[a] ^ SEGMENTS[b]).count();

    int n, k, p, x, count = 0;
    std::cin >> n >> k >> p >> x;
    for (int floor = 1; floor <= n; floor++) {
        int a = x, b = floor, cost = 0;
        // Always k digits, so leading zeros are priced too.
        for (int i = 0; i < k; i++, a /= 10, b /= 10)
            cost += flips[a % 10][b % 10];
        if (1 <= cost && cost <= p) count++;
    }
    std::cout << count << '\n';
}
