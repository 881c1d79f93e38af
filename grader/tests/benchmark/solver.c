// The solver that the grader is timed with: bisection on 1 to 1000.
#include <stdio.h>

int main(void) {
  int low = 1;
  int high = 1000;
  for (;;) {
    const int guess = (low + high) / 2;
    char reply[8];
    printf("%d\n", guess);
    fflush(stdout);
    if (scanf("%7s", reply) != 1 || reply[0] == 'c') {
      return 0;
    }
    if (reply[0] == 'h') {
      low = guess + 1;
    } else {
      high = guess - 1;
    }
  }
}
