// Put this below your solution.
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int** clockHands = malloc(n * sizeof *clockHands);
    for (int r = 0; r < n; r++) {
        clockHands[r] = malloc(n * sizeof **clockHands);
        for (int c = 0; c < n; c++) if (scanf("%d", &clockHands[r][c]) != 1) return 1;
    }
    // The answer gets a line of its own, after anything that solution prints.
    printf("\n%lld\n", (long long) solution(clockHands, n, n));
    return 0;
}
