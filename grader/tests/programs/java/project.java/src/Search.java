public class Search {
  static String read(String resource) throws Exception {
    return new String(Search.class.getResourceAsStream(resource).readAllBytes());
  }

  static void play() throws Exception {
    var in = new java.util.Scanner(System.in);
    for (int guess = 2; ; ) {
      System.out.print(read("question.txt") + " " + guess + read("mark.txt"));
      String reply = in.nextLine();
      if (reply.equals(Keys.right())) return;
      guess += reply.equals("zu groß") ? -1 : 1;
    }
  }
}
