SEGMENTS = [0x3F, 0x06, 0x5B, 0x4F, 0x66,
            0x6D, 0x7D, 0x07, 0x7F, 0x6F]
n, k, p, x = map(int, input().split())

# steps: table
# row[f]: the prefixes below N's that take f flips.
row = [0] * (p + 1)
own = zero = 0  # the flips of N's prefix, and 0's
# steps: start branches
for place in range(k - 1, -1, -1):  # from the left
    limit, old = n // 10**place % 10, x // 10**place % 10
    # steps: branch branches
    flips = [bin(SEGMENTS[old] ^ s).count("1") for s in SEGMENTS]
    longer = [0] * (p + 1)
    for digit, cost in enumerate(flips):
        for spent in range(p + 1 - cost):
            longer[spent + cost] += row[spent]
        if digit < limit and own + cost <= p:
            longer[own + cost] += 1  # falls below N here
    row, own, zero = longer, own + flips[limit], zero + flips[0]
# steps: top
count = sum(row) + (own <= p)  # N itself
# steps: exclude
count -= 1 + (zero <= p)  # X, and floor 0
# steps: answer
print(count)
