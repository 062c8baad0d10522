# steps: effect
def chase(board, turns):  # gives the last row, and the total
    above, total = [0] * len(turns), 0
    for hands in board:
        total += sum(turns)
        row = [0] + turns + [0]
        left = [(hand + above[c] + sum(row[c:c + 3])) % 4
                for c, hand in enumerate(hands)]
        above, turns = turns, [-hand % 4 for hand in left]
    return left, total

# steps:
def solution(clockHands):
    n = len(clockHands)
    # steps: effect
    singles = [[int(c == j) for c in range(n)] for j in range(n)]
    effects = [chase([[0] * n] * n, it)[0] for it in singles]
    # steps: sum
    # Each column is an equation that must add up to 0.
    eq = list(zip(*effects, chase(clockHands, [0] * n)[0]))
    # steps: count
    # Modulo 4 we cannot divide, so only subtract.
    for j in range(n):
        for r in range(j + 1, n):
            while eq[r][j]:
                q, pairs = eq[j][j] // eq[r][j], zip(eq[j], eq[r])
                rest = [(a - q * b) % 4 for a, b in pairs]
                eq[j], eq[r] = eq[r], rest
    # Work back, and follow every count that fits.
    found = [[1]]
    for j in reversed(range(n)):
        tried = [[t] + it for it in found for t in range(4)]
        found = [it for it in tried if sum(
            a * t for a, t in zip(eq[j][j:], it)) % 4 == 0]
    # steps: answer
    totals = [chase(clockHands, it[:n])[1] for it in found]
    return min(totals, default=-1)
