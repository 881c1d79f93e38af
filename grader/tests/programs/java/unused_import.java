import org.junit.Test;

class Guess {
  public static void main(String[] arguments) {}
}
