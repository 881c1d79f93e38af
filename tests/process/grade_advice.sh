# The report on a talking program points to an option only where the game gives evidence for it.
. "$(dirname "$0")/grade_common.sh"

# points_to OPTION CODE [OPTION...] expects a pointer to --answer, to --replies or to neither.
points_to() {
  wanted=$1 fault=$2
  shift 2
  talk 1 "$fault" --secret 75 "$@"
  pointers=$(grep -v '^Replay:' report | grep -o -e --answer -e --replies || echo neither)
  [ "$pointers" = "$wanted" ] || fail "$fault does not point to $wanted: $(cat report)"
}

points_to --answer 'printf "Your name? "; read -r name' --timeout 0.4
says 'It wanted input at "Your name?".'
points_to --answer 'l() { printf "Was I high or low? "; hear; }' --timeout 0.4
says 'It wanted input at "Was I high or low?".'
points_to --answer 'y() { printf "Play again? "; read -r again || { echo EOFError; exit 1; }; }'
says 'It wanted input at "Play again?".'
points_to --answer 'y() { until printf "Play again? " && read -r again; do :; done; }' --timeout 0.4
says 'It wanted input at "Play again?".'
points_to --answer 'y() { printf "Is it $guess? Yes! Play again? "; hear; }'
says 'Play again?".'
# As Node does, this one waits without being in a read.
points_to --answer 'stty -icanon min 0 time 0; printf "Name? "; while :; do read -r name; sleep 0.01; done' --timeout 0.4

points_to neither 'l() { printf "Thinking: "; exec sleep 600; }' --timeout 0.4
says 'It was not waiting for input.'
points_to neither 'y() { printf "Bye: "; sleep 0.6; exit 1; }'
points_to neither 'y() { echo Is it 75; exec sleep 600; }' --timeout 0.4
says 'never exited'
points_to neither 'l() { low=$((guess + 2)); }; h() { exit 1; }'
points_to neither 'y() { low=1 high=100; }'

points_to --replies 'l() { :; }'
points_to --replies 'y() { low=$((guess + 1)); }'
points_to --replies 'ask() { printf "Is it $1?\nType h, l or c: "; }; y() { echo Pardon?; }'
points_to --replies 'ask() { printf "Is it $1? (h/l/c) "; }; y() { :; }'
