// A student's program on 1 to 3, which an older standard refuses.
#include <concepts>
#include <iostream>

int main() {
  char reply = 0;
  for (std::integral auto guess = 2; reply != 'y' && std::cin; guess += reply == 'l' ? 1 : -1) {
    std::cout << "Is it " << guess << "? ";
    std::cin >> reply;
  }
}
