# Put this below your solution.
n = int(input())
answer = solution([list(map(int, input().split())) for _ in range(n)])
# The answer gets a line of its own, after anything that solution prints.
print(f"\n{answer}")
