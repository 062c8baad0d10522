// Put this below your solution.
#include <iostream>
int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> clockHands(n, std::vector<int>(n));
    for (auto& row : clockHands) for (int& hand : row) std::cin >> hand;
    std::cout << solution(clockHands) << "\n";
}
