// Save this as Main.java, beside your Solution.java.
public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        int[][] clockHands = new int[n][n];
        for (int[] row : clockHands) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        // The answer gets a line of its own, after anything that solution prints.
        System.out.println("\n" + new Solution().solution(clockHands));
    }
}
