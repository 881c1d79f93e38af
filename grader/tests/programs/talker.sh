# Bisection on 1 to 100 that talks to a person, for the grader's tests: sh talker.sh [CODE]
# CODE runs first, and changes a variable or a function.
low=1 high=100
ask() { printf 'Is it %s? ' "$1"; }
hear() { read -r reply || exit 9; }
h() { high=$((guess - 1)); }
l() { low=$((guess + 1)); }
y() { echo "Your number is $guess. Bye!" && exit 0; }
eval "${1-}"

echo "Think of a number from $low to $high."
while :; do
  guess=$(((low + high) / 2))
  ask $guess
  hear
  "$reply"
done
