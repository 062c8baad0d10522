#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

long long n, best = 0;
string text;

void search(string number, string tiles) {
    if (!number.empty()) {
        long long value = stoll(number);
        long long gap = llabs(value - n), bestGap = llabs(best - n);
        // ties go down
        if (gap < bestGap || (gap == bestGap && value < best)) best = value;
        if (value == 0 || value >= n) return;  // a dead end
    }
    bool strays = text.substr(0, number.size()) != number;
    int count = tiles.size();
    for (int i = 0; i < count; i++) {
        if (strays && 0 < i && i < count - 1) continue;  // only the two ends
        search(number + tiles[i], tiles.substr(0, i) + tiles.substr(i + 1));
    }
}

int main() {
    cin >> n;
    text = to_string(n);
    search("", "0123456789");
    cout << best << "\n";
}
