# A bot that halves 1 to 1000: sh solver.sh ['WORD...']
# Each word sets a variable, as high=20 does, or names a file in $HABITS that changes a function.
low=1 high=1000
say() { echo "$1"; }
hear() { read -r reply || exit 9; }
higher() { low=$((guess + 1)); }
lower() { high=$((guess - 1)); }
correct() { exit 0; }
for word in ${1-}; do
  case $word in
  *=*) eval "$word" ;;
  *) . "$HABITS/$word.sh" ;;
  esac
done

while :; do
  guess=$(((low + high) / 2))
  say $guess
  hear
  "$reply"
done
