class One {
  public static void main(String[] arguments) {}
}

class Two {
  public static void main(String[] arguments) {}
}
