# A program that halves 1 to 100, and talks to a person. It takes the same words as solver.sh.
low=1 high=100
ask() { printf 'Is it %s? ' "$1"; }
hear() { read -r reply || exit 9; }
h() { high=$((guess - 1)); }
l() { low=$((guess + 1)); }
y() { echo "Your number is $guess. Bye!" && exit 0; }
for word in ${1-}; do
  case $word in
  *=*) eval "$word" ;;
  *) . "$HABITS/$word.sh" ;;
  esac
done

echo "Think of a number from $low to $high."
while :; do
  guess=$(((low + high) / 2))
  ask $guess
  hear
  "$reply"
done
