package edu.lab3;

// import org.junit.Test;

/* This was
public class Old */
class Helper {
  public enum Reply { HIGH, LOW }

  public static void main(int times) {}
}

public	final class Mainclass<T> {
  public static void main(String... arguments) {
    var in = new java.util.Scanner(System.in);
    for (int größe = 2; ; ) {
      System.out.print("Is it " + größe + "? ");
      String reply = in.next();
      if (reply.equals("y")) {
        System.out.println('✓');
        return;
      }
      größe += reply.equals("l") ? 1 : -1;
    }
  }
}
