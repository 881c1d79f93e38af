public class Search {
  static void play() {
    var in = new java.util.Scanner(System.in);
    for (int guess = 2; ; ) {
      System.out.print("Is it " + guess + "? ");
      String reply = in.nextLine();
      if (reply.equals("y")) return;
      guess += reply.equals("zu groß") ? -1 : 1;
    }
  }
}
