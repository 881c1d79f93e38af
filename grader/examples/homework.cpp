// A student's program that guesses your number. It has one bug, for guess-grade to show.
#include <iostream>

int main() {
  int low = 1;
  int high = 100;
  std::cout << "Think of a number from 1 to 100.\n";
  while (true) {
    const int guess = (low + high) / 2;
    std::cout << "Is it " << guess << "? (h = too high, l = too low, y = yes) ";
    char reply = 0;
    if (!(std::cin >> reply) || reply == 'y') {
      break;
    }
    if (reply == 'h') {
      high = guess - 1;
    } else if (reply == 'l') {
      low = guess;
    }
  }
}
