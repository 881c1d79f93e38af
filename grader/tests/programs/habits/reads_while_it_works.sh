# It reads already, while another of its processes still works out the guess.
ask() {
  printf "Is it 3, for example?"
  (while [ $((n += 1)) -lt 20000 ]; do :; done; printf "Is it $1? ") &
}
