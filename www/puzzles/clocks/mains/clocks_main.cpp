// Put this below your solution.
#include <iostream>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> clockHands(n, std::vector<int>(n));
    for (auto& row : clockHands) for (int& hand : row) std::cin >> hand;
    auto answer = solution(clockHands);
    // The answer gets a line of its own, after anything that solution prints.
    std::cout << "\n" << answer << "\n";
}
