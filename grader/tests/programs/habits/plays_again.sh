y() {
  printf 'Got it in %s guesses. Play again? ' $turns
  hear
  [ $reply = y ] || exit 0
  low=1 high=7 turns=0
}
