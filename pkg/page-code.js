(globalThis.digitsAndDials_5fb82610||=[]).push([[245],{9812(t,e,n){var s={"./clocks/fast.cpp":"7776","./clocks/fast.java":"9313","./clocks/fast.py":"1968","./clocks/simple.cpp":"7744","./clocks/simple.java":"1745","./clocks/simple.py":"8147","./digits/fast.cpp":"4665","./digits/fast.java":"8574","./digits/fast.py":"3135","./digits/simple.cpp":"3249","./digits/simple.java":"3174","./digits/simple.py":"7719","./elevator/fast.cpp":"2581","./elevator/fast.java":"4634","./elevator/fast.py":"7235","./elevator/simple.cpp":"1493","./elevator/simple.java":"5530","./elevator/simple.py":"5619","./remote/fast.cpp":"1717","./remote/fast.java":"5338","./remote/fast.py":"9011","./remote/simple.cpp":"3733","./remote/simple.java":"4682","./remote/simple.py":"1603"};function i(t){return n(r(t))}function r(t){if(!n.o(s,t)){var e=Error("Cannot find module '"+t+"'");throw e.code="MODULE_NOT_FOUND",e}return s[t]}i.keys=()=>Object.keys(s),i.resolve=r,t.exports=i,i.id=9812},7776(t){"use strict";t.exports=`#include <vector>
using namespace std;
using Row = vector<int>;

// steps: effect
// gives the last row, and the total
Row chase(const vector<Row>& board, Row turns) {
  int n = board.size();
  Row above(n), left(n + 1);
  for (const Row& hands : board) {
    for (int c = 0; c < n; c++) {
      left[c] = (hands[c] + above[c] + (c ? turns[c - 1] : 0)
        + turns[c] + (c + 1 < n ? turns[c + 1] : 0)) % 4;
      left[n] += turns[c];
    }
    above = turns;
    for (int c = 0; c < n; c++) turns[c] = -left[c] & 3;
  }
  return left;
}

// steps: count answer
// Work back, and follow every count that fits.
int best(vector<Row>& board, vector<Row>& eq, Row first, int j) {
  int n = board.size(), least = -1;
  if (j < 0) return chase(board, first)[n];
  for (first[j] = 0; first[j] < 4; first[j]++) {
    int sum = eq[j][n];
    for (int c = j; c < n; c++) sum += eq[j][c] * first[c];
    int total = sum % 4 ? -1 : best(board, eq, first, j - 1);
    if (total >= 0 && (least < 0 || total < least)) least = total;
  }
  return least;
}

// steps:
int solution(vector<vector<int>> clockHands) {
  int n = clockHands.size();
  // steps: effect sum
  // Each column is an equation that must add up to 0.
  vector<Row> eq(n), solved(n, Row(n));
  for (int j = 0; j <= n; j++) {
    Row first(n);
    if (j < n) first[j] = 1;
    Row left = chase(j < n ? solved : clockHands, first);
    for (int c = 0; c < n; c++) eq[c].push_back(left[c]);
  }
  // steps: count
  // Modulo 4 we cannot divide, so only subtract.
  for (int j = 0; j < n; j++)
    for (int r = j + 1; r < n; r++)
      for (; eq[r][j]; swap(eq[j], eq[r]))
        for (int c = 0, q = eq[j][j] / eq[r][j]; c <= n; c++)
          eq[j][c] = (eq[j][c] - q * eq[r][c]) & 3;
  // steps: answer
  return best(clockHands, eq, Row(n), n - 1);
}
`},9313(t){"use strict";t.exports=`class Solution {
  // steps: effect
  // gives the last row, and the total
  int[] chase(int[][] board, int[] first) {
    int n = board.length;
    int[] above = new int[n], left = new int[n + 1];
    int[] turns = first.clone();
    for (int[] hands : board) {
      for (int c = 0; c < n; c++) {
        left[c] = (hands[c] + above[c] + turns[c]
          + (c > 0 ? turns[c - 1] : 0)
          + (c + 1 < n ? turns[c + 1] : 0)) % 4;
        left[n] += turns[c];
      }
      above = turns.clone();
      for (int c = 0; c < n; c++) turns[c] = -left[c] & 3;
    }
    return left;
  }

  // steps: count answer
  // Work back, and follow every count that fits.
  int best(int[][] board, int[][] eq, int[] first, int j) {
    int n = board.length, least = -1;
    if (j < 0) return chase(board, first)[n];
    for (first[j] = 0; first[j] < 4; first[j]++) {
      int sum = eq[j][n];
      for (int c = j; c < n; c++) sum += eq[j][c] * first[c];
      int it = sum % 4 > 0 ? -1 : best(board, eq, first, j - 1);
      if (it >= 0 && (least < 0 || it < least)) least = it;
    }
    return least;
  }

  // steps:
  public int solution(int[][] clockHands) {
    int n = clockHands.length;
    // steps: effect sum
    // Each column is an equation that must add up to 0.
    int[][] eq = new int[n][n + 1], solved = new int[n][n];
    for (int j = 0; j <= n; j++) {
      int[] first = new int[n];
      if (j < n) first[j] = 1;
      int[] left = chase(j < n ? solved : clockHands, first);
      for (int c = 0; c < n; c++) eq[c][j] = left[c];
    }
    // steps: count
    // Modulo 4 we cannot divide, so only subtract.
    for (int j = 0; j < n; j++)
      for (int r = j + 1; r < n; r++)
        while (eq[r][j] > 0) {
          int[] rest = eq[j];
          for (int c = 0, q = rest[j] / eq[r][j]; c <= n; c++)
            rest[c] = (rest[c] - q * eq[r][c]) & 3;
          eq[j] = eq[r];
          eq[r] = rest;
        }
    // steps: answer
    return best(clockHands, eq, new int[n], n - 1);
  }
}
`},1968(t){"use strict";t.exports=`# steps: effect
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
`},7744(t){"use strict";t.exports=`#include <vector>
using namespace std;

int solution(vector<vector<int>> clockHands) {
  int n = clockHands.size(), best = -1;
  // steps: first-row map
  // every first row
  for (int first = 0; first < (1 << (2 * n)); first++) {
    // steps: first-row
    int turns[10][10] = {}; // a border of zeros
    for (int c = 1; c <= n; c++)
      turns[1][c] = (first >> (2 * (n - c))) & 3;
    // steps:
    int total = 0, left = 0;
    // steps: chase
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++) {
        int hand = clockHands[r - 1][c - 1] + turns[r - 1][c]
          + turns[r][c - 1] + turns[r][c] + turns[r][c + 1];
        // Only the clock below can still fix this hand.
        turns[r + 1][c] = (4 - hand % 4) % 4;
        total += turns[r][c];
      }
    }
    // steps: last-row works
    // Right if a row under the last needs no turns.
    for (int c = 1; c <= n; c++) left += turns[n + 1][c];
    // steps: last-row works map
    if (left == 0 && (best < 0 || total < best))
      best = total; // and keep looking
  // steps:
  }
  return best;
}
`},1745(t){"use strict";t.exports=`class Solution {
  public int solution(int[][] clockHands) {
    int n = clockHands.length, best = -1;
    // steps: first-row map
    // every first row
    for (int first = 0; first < (1 << (2 * n)); first++) {
      // steps: first-row
      int[][] turns = new int[n + 2][n + 2]; // a border of zeros
      for (int c = 1; c <= n; c++)
        turns[1][c] = (first >> (2 * (n - c))) & 3;
      // steps:
      int total = 0, left = 0;
      // steps: chase
      for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
          int hand = clockHands[r - 1][c - 1] + turns[r - 1][c]
            + turns[r][c - 1] + turns[r][c] + turns[r][c + 1];
          // Only the clock below can still fix this hand.
          turns[r + 1][c] = (4 - hand % 4) % 4;
          total += turns[r][c];
        }
      }
      // steps: last-row works
      // Right if a row under the last needs no turns.
      for (int c = 1; c <= n; c++) left += turns[n + 1][c];
      // steps: last-row works map
      if (left == 0 && (best < 0 || total < best))
        best = total; // and keep looking
    // steps:
    }
    return best;
  }
}
`},8147(t){"use strict";t.exports=`from itertools import product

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
`},4665(t){"use strict";t.exports=`#include <bits/stdc++.h>
using namespace std;

string n;

// steps: fill
string fill(string start, int length, string order) {
  for (char tile : order) // nearest to N first
    if (start.find(tile) == string::npos) start += tile;
  return start.substr(0, length);
}

// steps:
string nearest(bool below) {
  // steps: plan
  string order = below ? "9876543210" : "0123456789";
  // steps: copy
  int size = n.size(), copied = 0;
  while (copied < size && (int)n.find(n[copied]) == copied)
    copied++;
  if (copied == size) return n;
  // steps: back-up
  for (int place = copied; place >= 0; place--) // back up
    // steps: break
    for (char tile : order) {
      string start = n.substr(0, place) + tile;
      bool used = (int)start.find(tile) < place;
      if (used || start == "0" || size > 10) continue;
      if (below ? tile < n[place] : tile > n[place])
        // steps: fill
        return fill(start, size, order);
    }
  // steps: other-length none
  // a digit shorter, or a digit longer
  if (below) return fill("", size - 1, order);
  return size < 10 ? fill("1", size + 1, order) : "";
// steps:
}

int main() {
  cin >> n;
  // steps: plan compare answer
  string below = nearest(true), above = nearest(false);
  // steps: compare answer
  bool up = above != "" && // ties go down
    stoll(above) - stoll(n) < stoll(n) - stoll(below);
  cout << (up ? above : below) << '\\n';
}
`},8574(t){"use strict";t.exports=`import static java.lang.Long.parseLong;

public class Main {
  static String n;

  // steps: fill
  static String fill(String start, int length, String order) {
    for (char tile : order.toCharArray()) // nearest to N first
      if (start.indexOf(tile) < 0) start += tile;
    return start.substring(0, Math.min(length, 10));
  }

  // steps:
  static String nearest(boolean below) {
    // steps: plan
    String order = below ? "9876543210" : "0123456789";
    // steps: copy
    int size = n.length(), copied = 0;
    while (copied < size && n.indexOf(n.charAt(copied)) == copied)
      copied++;
    if (copied == size) return n;
    // steps: back-up
    for (int place = copied; place >= 0; place--) // back up
      // steps: break
      for (char tile : order.toCharArray()) {
        String start = n.substring(0, place) + tile;
        boolean used = start.indexOf(tile) < place;
        if (used || start.equals("0") || size > 10) continue;
        char wanted = n.charAt(place);
        if (below ? tile < wanted : tile > wanted)
          // steps: fill
          return fill(start, size, order);
      }
    // steps: other-length none
    // a digit shorter, or a digit longer
    if (below) return fill("", size - 1, order);
    return size < 10 ? fill("1", size + 1, order) : "";
  // steps:
  }

  public static void main(String[] args) {
    n = new java.util.Scanner(System.in).next();
    // steps: plan compare answer
    String below = nearest(true), above = nearest(false);
    // steps: compare answer
    long gap = parseLong(n) - parseLong(below);
    boolean up = !above.isEmpty() // ties go down
      && parseLong(above) - parseLong(n) < gap;
    System.out.println(up ? above : below);
  }
}
`},3135(t){"use strict";t.exports=`n = input().strip()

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
`},3249(t){"use strict";t.exports=`#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

long long n, best = 0;
string text;

// steps: tree
void search(string number, string tiles) {
  if (!number.empty()) {
    long long value = stoll(number);
    long long gap = llabs(value - n), bestGap = llabs(best - n);
    // ties go down
    if (gap < bestGap || (gap == bestGap && value < best))
      best = value;
    // steps: dead-end
    if (value == 0 || value >= n) return;  // a dead end
  // steps: tree
  }
  // steps: prune
  bool strays = text.substr(0, number.size()) != number;
  // steps: tree follow prune
  int count = tiles.size();
  for (int i = 0; i < count; i++) {
    // steps: prune
    // only the two ends
    if (strays && 0 < i && i < count - 1) continue;
    // steps: tree follow prune
    search(number + tiles[i], string(tiles).erase(i, 1));
  }
// steps:
}

int main() {
  cin >> n;
  text = to_string(n);
  // steps: tree
  search("", "0123456789");
  // steps:
  cout << best << "\\n";
}
`},3174(t){"use strict";t.exports=`import java.util.Scanner;

public class Main {
  static long n, best = 0;
  static String text;

  // steps: tree
  static void search(String number, String tiles) {
    if (!number.isEmpty()) {
      long value = Long.parseLong(number);
      long gap = Math.abs(value - n);
      long bestGap = Math.abs(best - n);
      // ties go down
      if (gap < bestGap || (gap == bestGap && value < best))
        best = value;
      // steps: dead-end
      if (value == 0 || value >= n) return; // a dead end
    // steps: tree
    }
    // steps: prune
    boolean strays = !text.startsWith(number);
    // steps: tree follow prune
    int count = tiles.length();
    for (int i = 0; i < count; i++) {
      // steps: prune
      // only the two ends
      if (strays && 0 < i && i < count - 1) continue;
      // steps: tree follow prune
      String tile = tiles.substring(i, i + 1);
      search(number + tile, tiles.replace(tile, ""));
    }
  // steps:
  }

  public static void main(String[] args) {
    n = new Scanner(System.in).nextLong();
    text = Long.toString(n);
    // steps: tree
    search("", "0123456789");
    // steps:
    System.out.println(best);
  }
}
`},7719(t){"use strict";t.exports=`n = int(input())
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
`},2581(t){"use strict";t.exports=`#include <bits/stdc++.h>
using namespace std;

const int SEGMENTS[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66,
                          0x6D, 0x7D, 0x07, 0x7F, 0x6F};

int flips(int a, int b) {
  return bitset<7>(SEGMENTS[a] ^ SEGMENTS[b]).count();
}

int main() {
  int n, k, p, x, unit = 1;
  cin >> n >> k >> p >> x;
  while (--k) unit *= 10;
  // steps: table
  // row[f]: the prefixes below N's that take f flips.
  vector<int> row(p + 1);
  int own = 0, zero = 0; // the flips of N's prefix, and 0's
  // steps: start branches
  for (; unit > 0; unit /= 10) { // from the left
    int limit = n / unit % 10, old = x / unit % 10;
    // steps: branch branches
    vector<int> longer(p + 1);
    for (int digit = 0; digit < 10; digit++) {
      int cost = flips(old, digit);
      for (int spent = 0; spent + cost <= p; spent++)
        longer[spent + cost] += row[spent];
      if (digit < limit && own + cost <= p)
        longer[own + cost]++; // falls below N here
    }
    row = longer, own += flips(old, limit), zero += flips(old, 0);
  }
  // steps: top
  int count = accumulate(row.begin(), row.end(), 0);
  count += own <= p; // N itself
  // steps: exclude
  count -= 1 + (zero <= p); // X, and floor 0
  // steps: answer
  cout << count << '\\n';
}
`},4634(t){"use strict";t.exports=`import java.util.*;

public class Main {
  static final int[] SEGMENTS = {
    0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F
  };

  static int flips(int a, int b) {
    return Integer.bitCount(SEGMENTS[a] ^ SEGMENTS[b]);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), unit = (int) Math.pow(10, in.nextInt());
    int p = in.nextInt(), x = in.nextInt();
    // steps: table
    // row[f]: the prefixes below N's that take f flips.
    int[] row = new int[p + 1];
    int own = 0, zero = 0; // the flips of N's prefix, and 0's
    // steps: start branches
    for (unit /= 10; unit > 0; unit /= 10) { // from the left
      int limit = n / unit % 10, old = x / unit % 10;
      // steps: branch branches
      int[] longer = new int[p + 1];
      for (int digit = 0; digit < 10; digit++) {
        int cost = flips(old, digit);
        for (int spent = 0; spent + cost <= p; spent++)
          longer[spent + cost] += row[spent];
        if (digit < limit && own + cost <= p)
          longer[own + cost]++; // falls below N here
      }
      row = longer;
      own += flips(old, limit);
      zero += flips(old, 0);
    }
    // steps: top
    int count = Arrays.stream(row).sum();
    if (own <= p) count++; // N itself
    // steps: exclude
    count -= zero <= p ? 2 : 1; // X, and floor 0
    // steps: answer
    System.out.println(count);
  }
}
`},7235(t){"use strict";t.exports=`SEGMENTS = [0x3F, 0x06, 0x5B, 0x4F, 0x66,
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
`},1493(t){"use strict";t.exports=`#include <bitset>
#include <iostream>
using namespace std;

// steps: segments pair
const int SEGMENTS[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66,
                          0x6D, 0x7D, 0x07, 0x7F, 0x6F};

// steps:
int main() {
  // steps: pair flips
  // The flips between two digits: the bits that differ.
  int flips[10][10];
  for (int a = 0; a < 10; a++)
    for (int b = 0; b < 10; b++)
      flips[a][b] = bitset<7>(SEGMENTS[a] ^ SEGMENTS[b]).count();

  // steps:
  int n, k, p, x, count = 0;
  cin >> n >> k >> p >> x;
  // steps: loop
  for (int floor = 1; floor <= n; floor++) {
    // steps: price
    int a = x, b = floor, cost = 0;
    // Always k digits, so leading zeros are priced too.
    for (int i = 0; i < k; i++, a /= 10, b /= 10)
      cost += flips[a % 10][b % 10];
    // steps: loop
    if (1 <= cost && cost <= p) count++;
  }
  cout << count << '\\n';
  // steps:
}
`},5530(t){"use strict";t.exports=`import java.util.Scanner;

public class Main {
  // steps: segments pair
  static final int[] SEGMENTS = {
    0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F
  };

  // steps:
  public static void main(String[] args) {
    // steps: pair flips
    // The flips between two digits: the bits that differ.
    int[][] flips = new int[10][10];
    for (int a = 0; a < 10; a++)
      for (int b = 0; b < 10; b++)
        flips[a][b] = Integer.bitCount(SEGMENTS[a] ^ SEGMENTS[b]);

    // steps:
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt();
    int p = in.nextInt(), x = in.nextInt();
    // steps: loop
    int count = 0;
    for (int floor = 1; floor <= n; floor++) {
      // steps: price
      int a = x, b = floor, cost = 0;
      // Always k digits, so leading zeros are priced too.
      for (int i = 0; i < k; i++, a /= 10, b /= 10)
        cost += flips[a % 10][b % 10];
      // steps: loop
      if (1 <= cost && cost <= p) count++;
    }
    System.out.println(count);
  // steps:
  }
}
`},5619(t){"use strict";t.exports=`# steps: segments pair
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
`},1717(t){"use strict";t.exports=`#include <bits/stdc++.h>
using namespace std;

string n, keys = "0123456789";

string nearest(bool below) {
  // steps: nearest
  string order = keys; // nearest to N first
  if (below) reverse(order.begin(), order.end());
  // steps: copy
  size_t copied = n.find_first_not_of(keys);
  if (copied == string::npos) return n;
  // steps: back-up
  int size = n.size();
  for (int place = copied; place >= 0; place--) // back up
    // steps: break
    for (char key : order) {
      // no leading zero
      if (key == '0' && place == 0 && size > 1) continue;
      if (below ? key >= n[place] : key <= n[place]) continue;
      // steps: fill
      string rest(size - place - 1, order[0]);
      return n.substr(0, place) + key + rest;
    }
  // steps: other-length none
  // a digit shorter, or a digit longer
  if (keys == "" || (!below && keys == "0")) return "";
  if (below) return string(size - 1, order[0]);
  return keys[keys[0] == '0'] + string(size, order[0]);
// steps:
}

int main() {
  int count;
  cin >> n >> count;
  for (char key; count-- && cin >> key;)
    keys.erase(keys.find(key), 1);
  // steps: answer
  int best = abs(stoi(n) - 100); // type nothing
  // steps: route nines answer
  for (string text : {nearest(true), nearest(false)}) {
    if (text == "") continue;
    int channel = stoi(text), typing = to_string(channel).size();
    best = min(best, typing + abs(stoi(n) - channel));
  }
  cout << best << '\\n';
}
`},5338(t){"use strict";t.exports=`import java.util.*;

public class Main {
  static String n, keys = "0123456789";

  static String nearest(boolean below) {
    // steps: nearest
    var order = new StringBuilder(keys); // nearest to N first
    if (below) order.reverse();
    // steps: copy
    int size = n.length(), copied = 0;
    while (copied < size && keys.indexOf(n.charAt(copied)) >= 0)
      copied++;
    if (copied == size) return n;
    // steps: back-up
    for (int place = copied; place >= 0; place--) // back up
      // steps: break
      for (char key : order.toString().toCharArray()) {
        // no leading zero
        if (key == '0' && place == 0 && size > 1) continue;
        char wanted = n.charAt(place);
        if (below ? key >= wanted : key <= wanted) continue;
        // steps: fill
        return n.substring(0, place) + key
          + order.substring(0, 1).repeat(size - place - 1);
      }
    // steps: other-length none
    // a digit shorter, or a digit longer
    if (keys.isEmpty() || (!below && keys.equals("0"))) return "";
    if (below) return order.substring(0, 1).repeat(size - 1);
    char lead = keys.replace("0", "").charAt(0);
    return lead + order.substring(0, 1).repeat(size);
  // steps:
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.next();
    for (int count = in.nextInt(); count > 0; count--)
      keys = keys.replace(in.next(), "");
    int target = Integer.parseInt(n);
    // steps: answer
    int best = Math.abs(target - 100); // type nothing
    // steps: route nines answer
    for (var text : List.of(nearest(true), nearest(false))) {
      if (text.isEmpty()) continue;
      int channel = Integer.parseInt(text);
      int typing = Integer.toString(channel).length();
      best = Math.min(best, typing + Math.abs(target - channel));
    }
    System.out.println(best);
  }
}
`},9011(t){"use strict";t.exports=`import sys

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
`},3733(t){"use strict";t.exports=`#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

int main() {
  int target, count;
  cin >> target >> count;
  string broken(count, ' ');
  for (char& key : broken) cin >> key;

  // steps: plan route:direct
  int best = abs(target - 100);  // type nothing
  // steps: cost limit
  // past 500,000
  for (int channel = 0; channel < 1000000; channel++) {
    // steps: typeable cost
    string digits = to_string(channel);  // 0 has one digit
    if (digits.find_first_of(broken) != string::npos) continue;
    // steps: plan cost
    best = min(best, (int)digits.size() + abs(target - channel));
  // steps:
  }
  cout << best << '\\n';
}
`},4682(t){"use strict";t.exports=`import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int target = in.nextInt();
    int count = in.nextInt();
    boolean[] broken = new boolean[10];
    for (int i = 0; i < count; i++) broken[in.nextInt()] = true;

    // steps: plan route:direct
    int best = Math.abs(target - 100);  // type nothing
    // steps: cost limit
    // past 500,000
    for (int channel = 0; channel < 1_000_000; channel++) {
      // steps: typeable cost
      String digits = "" + channel; // 0 has one digit
      boolean typeable = true;
      for (char digit : digits.toCharArray()) {
        if (broken[digit - '0']) typeable = false;
      }
      // steps: plan cost
      int presses = digits.length() + Math.abs(target - channel);
      if (typeable) best = Math.min(best, presses);
    // steps:
    }
    System.out.println(best);
  }
}
`},1603(t){"use strict";t.exports=`import sys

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
`},1909(t,e,n){"use strict";var s=n(6161),i=n(6722),r=n(7141),o=n(3615),a=n(2392),l=n(4887),c=n(3736),p=n(5262);let f=/^\s*(?:#|\/\/) steps:(.*)$/,u={python:/(?<=# ).+/,cpp:/(?<=\/\/ ).+/,java:/(?<=\/\/ ).+/};for(let[t,e]of Object.entries({cpp:l.A,java:c.A,python:p.A}))a.A.registerLanguage(t,e);var d=JSON.parse('{"every first row":"\uBAA8\uB4E0 \uCCAB \uD589","Only the clock below can still fix this hand.":"\uC774 \uBC14\uB298\uC740 \uC544\uB798 \uC2DC\uACC4\uB85C\uB9CC \uACE0\uCE60 \uC218 \uC788\uC2B5\uB2C8\uB2E4.","and keep looking":"\uBA48\uCD94\uC9C0 \uC54A\uACE0 \uACC4\uC18D \uCC3E\uAE30","ties go down":"\uAC19\uC73C\uBA74 \uC791\uC740 \uC218","a dead end":"\uB9C9\uB2E4\uB978 \uAE38","only the two ends":"\uC591 \uB05D \uC870\uAC01\uB9CC","The flips between two digits: the bits that differ.":"\uB450 \uC22B\uC790 \uC0AC\uC774\uC758 \uBC18\uC804 \uD69F\uC218\uB294 \uC11C\uB85C \uB2E4\uB978 \uBE44\uD2B8\uC758 \uC218\uC785\uB2C8\uB2E4.","Always k digits, so leading zeros are priced too.":"\uD56D\uC0C1 k\uC790\uB9AC\uB97C \uBCF4\uBBC0\uB85C \uC55E\uC758 0\uB3C4 \uBE44\uAD50\uB429\uB2C8\uB2E4.","Read all at once: there is no third line when M = 0.":"\uD55C\uAEBC\uBC88\uC5D0 \uC77D\uC2B5\uB2C8\uB2E4. M = 0\uC774\uBA74 \uC14B\uC9F8 \uC904\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.","type nothing":"\uC785\uB825\uD558\uC9C0 \uC54A\uB294 \uACBD\uB85C","past 500,000":"500,000 \uB108\uBA38\uAE4C\uC9C0","0 has one digit":"0\uB3C4 \uD55C \uC790\uB9AC","a border of zeros":"\uAC00\uC7A5\uC790\uB9AC\uB294 0","Right if a row under the last needs no turns.":"\uD310 \uC544\uB798 \uD589\uC744 \uB3CC\uB9B4 \uD544\uC694\uAC00 \uC5C6\uC73C\uBA74 \uB9DE\uC740 \uAC83\uC785\uB2C8\uB2E4.","nearest to N first":"N\uC5D0 \uBD99\uB294 \uC22B\uC790\uBD80\uD130","back up":"\uB418\uB3CC\uC544\uAC00\uAE30","no leading zero":"\uB9E8 \uC55E\uC5D0 0\uC740 \uC548 \uB428","a digit shorter, or a digit longer":"\uD55C \uC790\uB9AC \uC9E7\uC740 \uC218, \uB610\uB294 \uAE34 \uC218","row[f]: the prefixes below N\'s that take f flips.":"row[f]: N\uBCF4\uB2E4 \uC791\uACE0 \uBC18\uC804\uC774 f\uBC88\uC778 \uC55E\uBD80\uBD84\uC758 \uAC1C\uC218","the flips of N\'s prefix, and 0\'s":"N\uACFC 0\uC758 \uC55E\uBD80\uBD84\uC5D0 \uB4DC\uB294 \uBC18\uC804 \uD69F\uC218","from the left":"\uC67C\uCABD \uC790\uB9AC\uBD80\uD130","falls below N here":"\uC5EC\uAE30\uC11C N\uBCF4\uB2E4 \uC791\uC544\uC9D0","N itself":"N \uC790\uC2E0","X, and floor 0":"X\uC640 0\uCE35","gives the last row, and the total":"\uB9C8\uC9C0\uB9C9 \uD589\uACFC \uCD1D \uD69F\uC218\uB97C \uB3CC\uB824\uC90D\uB2C8\uB2E4","Each column is an equation that must add up to 0.":"\uC5F4\uB9C8\uB2E4 \uD569\uC774 0\uC774\uB77C\uB294 \uBC29\uC815\uC2DD\uC774 \uD558\uB098\uC529 \uB098\uC635\uB2C8\uB2E4.","Modulo 4 we cannot divide, so only subtract.":"mod 4\uC5D0\uC11C\uB294 \uB098\uB20C \uC218 \uC5C6\uC73C\uB2C8 \uBE7C\uAE30\uB9CC \uD569\uB2C8\uB2E4.","Work back, and follow every count that fits.":"\uAC70\uAFB8\uB85C \uC62C\uB77C\uAC00\uBA70 \uB9DE\uB294 \uD69F\uC218\uB97C \uBAA8\uB450 \uB530\uB77C\uAC11\uB2C8\uB2E4."}'),b=n(9575),g=n(447),h=n(972),w=n(6361);function m(t,e){return e||(e=t.slice(0)),Object.freeze(Object.defineProperties(t,{raw:{value:Object.freeze(e)}}))}function k(){let t=m(["<span class=",">","</span>"]);return k=function(){return t},t}function x(){let t=m(["<button aria-current="," @click=",">","</button>"]);return x=function(){return t},t}function y(){let t=m(['<p class="aside">',"</p>"]);return y=function(){return t},t}function v(){let t=m([`<div class="code-bar">
        <h2>`,`</h2>
        <div class="chips">`,`</div>
      </div>
      `,`
      <pre tabindex="0"><code>`,"</code></pre>"]);return v=function(){return t},t}let S=n(9812),j=r.p((t,e,n)=>(function(t,e,n){let s=t=>{let e=n?n[t]:t;if(!e)throw Error(`www/lessons/solutions has no translation of "${t}".`);return e},i=[],r=[];for(let n of t.trimEnd().split(/\r?\n/)){let t=f.exec(n);t?r=t[1]?.match(/\S+/g)??[]:i.push({text:n.replace(u[e],s),steps:n?r:[]})}return i})(S("./".concat(t).concat(o.Q[e].extension)),e,"ko"===n?d:void 0).map(({text:t,steps:n})=>({steps:n,code:"".concat(a.A.highlight(t,{language:e}).value,`
`)})));class z extends s.W{static{this.properties={element:{attribute:!1,hasChanged:()=>!0}}}createRenderRoot(){return this}choose(t){h.k(o.r,t),this.codeLanguage=t,this.requestUpdate()}render(){let{codeLanguage:t}=this,e=this.element?.session?.view;if(!e?.explanation)return;let{names:n,index:r,fastFrom:a,step:l}=e.explanation,{language:c,puzzle:p}=e,[f,u]=[p.canonical.puzzle,r<a?"simple":"fast"],d=b.k[f].codeStep?.(l)??n[r]??"";return(0,s.q)(v(),g.q[c].stepper[u],o.E.map(e=>(0,s.q)(x(),e===t,()=>this.choose(e),o.Q[e].name)),p.withinJudgeLimits?s.$:(0,s.q)(y(),w.d[c].beyondLimits),j("".concat(f,"/").concat(u),t,c).map(({steps:t,code:e})=>{let a=p.withinJudgeLimits&&o.h(t,d),l=!a&&n.findIndex(e=>o.h(t,e))>r;return(0,s.q)(k(),a?"marked":l?"later":"",(0,i._)(e))}))}updated(){let[t,e]=[this.querySelector("pre"),this.querySelector(".marked")],n=e?.textContent??"";t&&e&&n!==this.shown&&requestAnimationFrame(()=>t.scrollTo({top:e.offsetTop-t.clientHeight/4})),this.shown=n}constructor(...t){super(...t),this.codeLanguage=o.T(h.I(o.r)),this.shown=""}}customElements.define("code-pane",z)},3615(t,e,n){"use strict";let s={python:{name:"Python",extension:".py"},cpp:{name:"C++",extension:".cpp"},java:{name:"Java",extension:".java"}},i=Object.keys(s);n.d(e,{},{E:i,Q:s,T:t=>i.find(e=>e===t)??"python",h:(t,e)=>t.some(t=>e===t||e.startsWith(`${t}:`)||e.startsWith(`${t}@`)),r:"solution-language"})}}]);