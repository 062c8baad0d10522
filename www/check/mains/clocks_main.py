# Put this below your solution.
n = int(input())
print(solution([list(map(int, input().split())) for _ in range(n)]))
