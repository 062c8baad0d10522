# steps: segments pair
SEGMENTS = [0x3F, 0x06, 0x5B, 0x4F, 0x66,
            0x6D, 0x7D, 0x07, 0x7F, 0x6F]
# steps: pair flips
# The flips between two digits: the bits that differ.
FLIPS = [[bin(a ^ b).count("1") for b in SEGMENTS]
         for a in SEGMENTS]


# steps:
def main():
    n, k, p, x = map(int, input().split())
    # steps: loop
    count = 0
    for floor in range(1, n + 1):
        # steps: price
        a, b, cost = x, floor, 0
        # Always k digits, so leading zeros are priced too.
        for _ in range(k):
            cost += FLIPS[a % 10][b % 10]
            a //= 10
            b //= 10
        # steps: loop
        if 1 <= cost <= p:
            count += 1
    print(count)


# steps:
main()
