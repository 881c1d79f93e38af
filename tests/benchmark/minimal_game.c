// The baseline for start-up time: the least that C needs to play the same script.
#include <stdio.h>

int main(void) {
  const int secrets[] = {69, 18};
  char again = 'Y';
  for (int round = 0; round < 2 && again == 'Y'; ++round) {
    int guess = -1;
    while (guess != secrets[round]) {
      printf("Enter a guess: ");
      if (scanf("%d", &guess) != 1) {
        return 1;
      }
      if (guess != secrets[round]) {
        printf("Guess %s\n", guess < secrets[round] ? "higher" : "lower");
      }
    }
    printf("Right! Play again? ");
    if (scanf(" %c", &again) != 1) {
      return 1;
    }
  }
  return 0;
}
