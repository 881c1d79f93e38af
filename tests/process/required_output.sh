# The two games are fixed byte for byte, whatever is recorded anew.
. "$(dirname "$0")/common.sh"

for game in classic reverse; do
  recorded_stdout $game | cmp - "$source/tests/transcripts/$game.txt"
done
