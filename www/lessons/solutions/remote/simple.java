import java.util.Scanner;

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
