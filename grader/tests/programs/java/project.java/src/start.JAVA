class Übung {
  public static void main(String[] arguments) throws Exception {
    Search.play();
  }
}
