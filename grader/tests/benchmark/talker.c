// The talking program that the grader is timed with: bisection on 1 to 1000.
// With any argument it also asks for the range first, and offers another game at the end.
#include <stdio.h>

int main(int argc, char** argv) {
  (void)argv;
  const int asksMore = argc > 1;
  int low = 1;
  int high = 1000;
  if (asksMore) {
    printf("Highest number? ");
    if (scanf("%d", &high) != 1) {
      return 0;
    }
  }
  printf("Think of a number from %d to %d.\n", low, high);
  for (;;) {
    const int guess = (low + high) / 2;
    char reply = 0;
    printf("Is it %d? ", guess);
    if (scanf(" %c", &reply) != 1 || reply == 'y') {
      break;
    }
    if (reply == 'l') {
      low = guess + 1;
    } else {
      high = guess - 1;
    }
  }
  char again = 'n';
  if (asksMore) {
    printf("Play again? ");
    return scanf(" %c", &again) != 1 || again != 'n';
  }
  return 0;
}
