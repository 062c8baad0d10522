n = int(input())
text = str(n)
best = 0


# steps: tree
def search(number, tiles):
    # steps:
    global best
    # steps: tree
    if number:
        value = int(number)
        # ties go down
        if (abs(value - n), value) < (abs(best - n), best):
            best = value
        # steps: dead-end
        if value == 0 or value >= n:  # a dead end
            return
    # steps: prune
    strays = not text.startswith(number)
    # steps: tree follow prune
    for i, tile in enumerate(tiles):
        # steps: prune
        if strays and 0 < i < len(tiles) - 1:
            continue  # only the two ends
        # steps: tree follow prune
        search(number + tile, tiles[:i] + tiles[i + 1:])


# steps: tree
search("", "0123456789")
# steps:
print(best)
