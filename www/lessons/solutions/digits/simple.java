import java.util.Scanner;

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
