// Lists every number without a repeated digit, and sorts the list.
#include <bits/stdc++.h>
using namespace std;

vector<long long> numbers{0};
bool used[10];

void extend(long long number) {
    for (int digit = number == 0; digit < 10; digit++) {
        if (used[digit]) continue;
        used[digit] = true;
        numbers.push_back(number * 10 + digit);
        extend(number * 10 + digit);
        used[digit] = false;
    }
}

int main() {
    long long target, best = 0;
    cin >> target;
    extend(0);
    sort(numbers.begin(), numbers.end());
    for (long long number : numbers)
        if (llabs(number - target) < llabs(best - target)) best = number;
    cout << best << "\n";
}
