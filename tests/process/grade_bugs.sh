# The report on each common bug shows enough to find it, on one screen.
. "$(dirname "$0")/grade_common.sh"

# bug CODE [OPTION...]
bug() {
  talk 1 "$@"
  [ "$(wc -l <report)" -le 24 ] || fail "over 24 rows: $(cat report)"
  ! grep -v '^Replay: ' report | grep '.\{81\}' || fail "over 80 columns: $(cat report)"
}

bug 'l() { low=$guess; }; h() { high=$guess; }'
says '  guess 2:  75 -> l (too low)   76 to 100 left'
says '  guess 7:  99 -> l (too low)   only 100 left'
says '  guess 8:  99 (too low)        only 100 left (extra)'
says 'it repeats 99.'
never_says 'can settle'

bug 'ask() { guess=$low; printf "Is it $guess? "; }'
says 'FAIL 7 of 105 games passed'
says 'it finds it, but needs 8.'
says 'Guess 1 left 99 numbers'
bug 'ask() { guess=$high; printf "Is it $guess? "; }'
says 'it finds it, but needs 100.'

# Nothing that it does in the extra turns counts, and a hang there does not take its whole minute.
for then in 'exit 3' 'exec sleep 600' 'kill -SEGV $$'; do
  bug "ask() { guess=\$low; [ \$low -le 7 ] || $then; printf \"Is it \$guess? \"; }" --games 2
  same "the score with '$then'" 'FAIL 1 of 2 sampled games passed 1 game: out of tries' "$(head -n 2 report | xargs)"
done
says 'Played on, it crashed with signal 11'
