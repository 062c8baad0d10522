import java.util.*;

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
