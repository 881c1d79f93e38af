class Übung {
  public static void main(String[] arguments) {
    Search.play();
  }
}
