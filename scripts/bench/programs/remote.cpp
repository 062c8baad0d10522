// Breadth-first over the channels that can be typed, with their lengths from strings.
#include <iostream>
#include <queue>
#include <string>
#include <cstdlib>
using namespace std;

bool broken[10];

int main() {
    int target, count;
    cin >> target >> count;
    for (int key; count-- > 0 && cin >> key;) broken[key] = true;
    int best = abs(target - 100);
    queue<int> waiting;
    for (int key = 0; key < 10; key++) if (!broken[key]) waiting.push(key);
    while (!waiting.empty()) {
        int channel = waiting.front();
        waiting.pop();
        best = min(best, (int)to_string(channel).length() + abs(channel - target));
        if (channel == 0 || to_string(channel).length() > to_string(target).length() + 1) continue;
        for (int key = 0; key < 10; key++) if (!broken[key]) waiting.push(channel * 10 + key);
    }
    cout << best << "\n";
}
