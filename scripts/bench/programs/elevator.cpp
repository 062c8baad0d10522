// Every floor, with its digits and their segments as strings.
#include <bits/stdc++.h>
using namespace std;

const vector<string> SEGMENTS = {"1110111", "0010010", "1011101", "1011011", "0111010",
                                 "1101011", "1101111", "1010010", "1111111", "1111011"};

vector<string> display(int floor, int width) {
    string digits = to_string(floor);
    while ((int)digits.size() < width) digits = "0" + digits;
    vector<string> shown;
    for (char digit : digits) shown.push_back(SEGMENTS[digit - '0']);
    return shown;
}

int main() {
    int floors, width, most, current, count = 0;
    cin >> floors >> width >> most >> current;
    vector<string> from = display(current, width);
    for (int floor = 1; floor <= floors; floor++) {
        vector<string> to = display(floor, width);
        int flips = 0;
        for (int place = 0; place < width; place++)
            for (int segment = 0; segment < 7; segment++) flips += from[place][segment] != to[place][segment];
        count += flips >= 1 && flips <= most;
    }
    cout << count << "\n";
}
