void main() {
  for (int guess = 2; ; ) {
    String reply = IO.readln("Is it " + guess + "? ");
    if (reply.equals("y")) return;
    guess += reply.equals("l") ? 1 : -1;
  }
}
