package game;

public class Game {
  public static void play() {
    for (int guess = 2; ; ) {
      String reply = course.Keyboard.ask("Is it " + guess + "? ");
      if (reply.equals("y")) return;
      guess += reply.equals("h") ? -1 : 1;
    }
  }
}
