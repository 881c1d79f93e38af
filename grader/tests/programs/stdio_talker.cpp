// A student's program in C's manner. It never flushes, so its question shows only on a terminal.
#include <cstdio>

int main() {
  int low = 1;
  int high = 100;
  char reply = 0;
  while (reply != 'y') {
    const int guess = (low + high) / 2;
    std::printf("Is it %d? ", guess);
    if (std::scanf(" %c", &reply) != 1) {
      return 1;
    }
    if (reply == 'h') {
      high = guess - 1;
    } else {
      low = guess + 1;
    }
  }
}
