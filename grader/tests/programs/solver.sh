# Bisection on 1 to 1000 for the grader's tests: sh solver.sh [CODE]
# CODE runs first, and plants a fault by changing a variable or a function.
low=1 high=1000
say() { echo "$1"; }
hear() { read -r reply || exit 9; }
higher() { low=$((guess + 1)); }
lower() { high=$((guess - 1)); }
correct() { exit 0; }
eval "${1-}"

while :; do
  guess=$(((low + high) / 2))
  say $guess
  hear
  "$reply"
done
