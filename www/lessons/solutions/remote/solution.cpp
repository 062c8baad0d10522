#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
    int target, count;
    std::cin >> target >> count;
    std::string broken(count, ' ');
    for (char& key : broken) std::cin >> key;

    // steps: plan route:direct
    int best = std::abs(target - 100);  // type nothing
    // steps: cost limit
    for (int channel = 0; channel < 1000000; channel++) {  // past 500,000
        // steps: typeable cost
        std::string digits = std::to_string(channel);  // 0 has one digit
        if (digits.find_first_of(broken) != std::string::npos) continue;
        // steps: plan cost
        best = std::min(best, (int)digits.size() + std::abs(target - channel));
    // steps:
    }
    std::cout << best << '\n';
}
