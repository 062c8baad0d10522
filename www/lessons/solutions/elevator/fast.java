import java.util.*;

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
