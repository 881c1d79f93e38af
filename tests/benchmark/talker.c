// The talking program that the grader is timed with: bisection on 1 to 1000.
#include <stdio.h>

int main(void) {
  int low = 1;
  int high = 1000;
  printf("Think of a number from %d to %d.\n", low, high);
  for (;;) {
    const int guess = (low + high) / 2;
    char reply = 0;
    printf("Is it %d? ", guess);
    if (scanf(" %c", &reply) != 1 || reply == 'y') {
      return 0;
    }
    if (reply == 'l') {
      low = guess + 1;
    } else {
      high = guess - 1;
    }
  }
}
