ask() {
  [ $low -le $high ] || accuse
  guess=$low turns=$((turns + 1))
  printf "Is it $guess? "
}
