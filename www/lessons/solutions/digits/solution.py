n = int(input())
text = str(n)
best = 0


def search(number, tiles):
    global best
    if number:
        value = int(number)
        if (abs(value - n), value) < (abs(best - n), best):  # ties go down
            best = value
        if value == 0 or value >= n:  # a dead end
            return
    strays = not text.startswith(number)
    for i, tile in enumerate(tiles):
        if strays and 0 < i < len(tiles) - 1:  # only the two ends
            continue
        search(number + tile, tiles[:i] + tiles[i + 1:])


search("", "0123456789")
print(best)
