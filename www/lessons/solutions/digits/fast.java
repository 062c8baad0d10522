import static java.lang.Long.parseLong;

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
