from itertools import product

def solution(clockHands):
    n = len(clockHands)
    best = -1
    # steps: first-row map
    for first in product(range(4), repeat=n):  # every first row
        # steps: first-row
        above, turns, total = [0] * n, list(first), 0
        # steps: chase
        for hands in clockHands:
            total += sum(turns)
            row = [0] + turns + [0]  # a border of zeros
            # Only the clock below can still fix this hand.
            below = [-(hand + above[c] + sum(row[c:c + 3])) % 4
                     for c, hand in enumerate(hands)]
            above, turns = turns, below
        # steps: last-row works
        # Right if a row under the last needs no turns.
        # steps: last-row works map
        if not any(turns) and (best < 0 or total < best):
            # steps: works map
            best = total  # and keep looking
    # steps:
    return best
