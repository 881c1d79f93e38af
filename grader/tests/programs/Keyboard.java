package course;

// A course hands this out in a jar.
public class Keyboard {
  private static final java.util.Scanner in = new java.util.Scanner(System.in);

  public static String ask(String question) {
    System.out.print(question);
    return in.nextLine();
  }
}
