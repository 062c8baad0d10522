n = input().strip()

def nearest(below):
    # steps: plan
    order = sorted("0123456789", reverse=below)

    # steps: fill
    def fill(start, length):  # nearest to N first
        left = [tile for tile in order if tile not in start]
        return (start + "".join(left))[:length]

    # steps: copy
    copied = 0
    while copied < len(n) and n[copied] not in n[:copied]:
        copied += 1
    if copied == len(n):
        return n
    # steps: back-up
    for place in range(copied, -1, -1):  # back up
        # steps: break
        for tile in order:
            start = n[:place] + tile
            if tile in n[:place] or start == "0" or len(n) > 10:
                continue
            if tile < n[place] if below else tile > n[place]:
                # steps: fill
                return fill(start, len(n))
    # steps: other-length none
    if below:  # a digit shorter, or a digit longer
        return fill("", len(n) - 1)
    return fill("1", len(n) + 1) if len(n) < 10 else ""

# steps: plan compare answer
both = [int(it) for it in (nearest(True), nearest(False)) if it]
# steps: compare answer
print(min(both, key=lambda it: abs(it - int(n))))  # ties go down
