import sys

n, count, *broken = sys.stdin.read().split()
keys = [key for key in "0123456789" if key not in broken]

def nearest(below):
    # steps: nearest
    order = keys[::-1] if below else keys  # nearest to N first
    # steps: copy
    copied = 0
    while copied < len(n) and n[copied] in keys:
        copied += 1
    if copied == len(n):
        return n
    # steps: back-up
    for place in range(copied, -1, -1):  # back up
        # steps: break
        for key in order:
            if key == "0" and place == 0 and len(n) > 1:
                continue  # no leading zero
            if key < n[place] if below else key > n[place]:
                # steps: fill
                rest = order[0] * (len(n) - place - 1)
                return n[:place] + key + rest
    # steps: other-length none
    if below:  # a digit shorter, or a digit longer
        return order[0] * (len(n) - 1)
    leads = [key for key in keys if key != "0"]
    return leads[0] + order[0] * len(n) if leads else ""

# steps: answer
best = abs(int(n) - 100)  # type nothing
# steps: route nines answer
for text in [nearest(True), nearest(False)] if keys else []:
    if text:
        channel = int(text)
        presses = len(str(channel)) + abs(int(n) - channel)
        best = min(best, presses)
print(best)
