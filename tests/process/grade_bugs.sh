# The report on each common bug shows enough to find it, on one screen.
. "$(dirname "$0")/grade_common.sh"

# bug CODE [OPTION...] grades on 1 to 15, where binary search needs four guesses.
bug() {
  fault=$1 && shift
  talk 1 "high=15; $fault" --max 15 "$@"
  [ "$(grep -c -v '^Replay: ' report)" -le 24 ] || fail "over 24 rows: $(cat report)"
  ! grep -v '^Replay: ' report | grep '.\{81\}' || fail "over 80 columns: $(cat report)"
}

bug 'l() { low=$guess; }'
says 'Told "too high" each time:  8 4 2 1                       passes'
says 'Told "too low" each time:   8 11 13 14 14 14 '
says '  binary search guesses:    8 12 14 15'
replays

bug 'ask() { guess=$low; printf "Is it $guess? "; }'
says 'These secrets pass: 1 to 4'
says '<- the middle is 8'
bug 'ask() { guess=$high; printf "Is it $guess? "; }'
says 'quick: no, in 16 games. Secret 1: needed 15 guesses'

bug 'ask() { [ $((turn += 1)) -le 3 ] || exit 0; printf "Is it $1? "; }'
says 'Every failing game has 3 guesses.'
bug 'l() { echo "Please type h, L or y."; }' --games 2
says '  Please type h, L or y.'
bug 'hear() { reply=:; }' --games 1
says '  Think of a number from 1 to 15.'
says 'printed on and on, without reading'
bug 'l() { echo "ValueError: oh" >&2; exit 1; }' --games 2
says '  ValueError: oh'
says 'Secret 15: ended with status 1'
bug 'y() { :; }' --games 2
says 'ends: no, in 2 games. Secret 1: asked again after y'
bug 'y() { read -r one; read -r two || echo EOFError; exit 1; }' --games 1
never_says '  EOFError'
bug 'y() { echo "Round 1: 3 tries"; exit; }' --games 1 --count 'Round {}: {} tries'
says 'printed a wrong count. It had to print "Round {}: 4 tries".'
bug 'h() { high=$((guess - 1)); [ $low -le $high ] || exit 3; }' --secret 0.5 --cheat Liar
says 'did not notice cheating. It had to print "Liar". Instead:'
says 'ended with status 3.'
bug 'exit' --games 2
says 'it printed no text'
never_says 'each time'

# offers OPTION CODE expects the option in the report, and a pass once it is pasted into a shell.
offers() {
  bug "$2" --secret 15 --timeout 2
  same "the offer for $2" "$1" "$(grep -v '^Replay' report | sed -n 's/.*: --/--/p' | head -n 1)"
  eval "talk 0 \"high=15; \$2\" --max 15 --secret 15 --secret 7 $1"
}
offers "--prompt 'Your number is'" 'ask() { [ $low -lt $high ] || { echo "Ha! Your number is $1!"; exit; }; printf "Is it $1? "; }'
offers "--prompt \"\$(printf '\$(x)\\377')\"" 'ask() { printf "\$(x)\001\377 $1? "; }'
offers "--answer 'Press Enter.='" 'echo "Hello. Press Enter."; hear'
