# This one hangs on the secret 3, and once that has been played again, on 13. Neither hang repeats.
correct() {
  if [ $guess -eq 3 ] && mkdir marks/first 2>&-; then exec sleep 600; fi
  if [ $guess -eq 3 ]; then mkdir -p marks/replayed; fi
  if [ $guess -eq 13 ] && [ -d marks/replayed ] && mkdir marks/second 2>&-; then exec sleep 600; fi
  exit 0
}
