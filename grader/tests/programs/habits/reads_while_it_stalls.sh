# It reads already, while the kernel holds up the process that is to print the guess.
ask() {
  printf "Is it 3, for example?"
  (stall; printf "Is it $1? ") &
}
