import game.*;

public class Main {
  public static void main(String[] arguments) {
    Game.play();
  }
}
