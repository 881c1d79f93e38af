# It reads already, while many short processes work out the guess, one after another.
ask() {
  printf "Is it 3, for example?"
  (while [ $((n += 1)) -lt 300 ]; do (:); done; printf "Is it $1? ") &
}
