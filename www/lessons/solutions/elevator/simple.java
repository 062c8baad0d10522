import java.util.Scanner;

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
