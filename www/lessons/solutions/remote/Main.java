import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int target = in.nextInt();
        int count = in.nextInt();
        boolean[] broken = new boolean[10];
        for (int i = 0; i < count; i++) broken[in.nextInt()] = true;

        int best = Math.abs(target - 100);  // type nothing
        for (int channel = 0; channel < 1_000_000; channel++) {  // past 500,000
            String digits = Integer.toString(channel);  // 0 has one digit
            boolean typeable = true;
            for (char digit : digits.toCharArray()) {
                if (broken[digit - '0']) typeable = false;
            }
            if (typeable) best = Math.min(best, digits.length() + Math.abs(target - channel));
        }
        System.out.println(best);
    }
}
