import sys

# Read all at once: there is no third line when M = 0.
target, count, *broken = sys.stdin.read().split()
target = int(target)
broken = set(broken)

# steps: plan route:direct
best = abs(target - 100)  # type nothing
# steps: cost limit
for channel in range(1_000_000):  # past 500,000
    # steps: typeable cost
    digits = str(channel)  # 0 has one digit
    if broken.isdisjoint(digits):
        # steps: plan cost
        best = min(best, len(digits) + abs(target - channel))
# steps:
print(best)
