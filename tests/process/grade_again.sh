# --again checks that a program plays another round. On 1 to 7, both its secrets are last numbers.
. "$(dirname "$0")/grade_common.sh"

# again MARKS CODE [OPTION...] expects the verdict, ends, count and again, and that verdict alone.
again() {
  marks=$1 code=$2 && shift 2
  student guess.sh "high=7; fresh() { low=1 high=7 turns=0; }; more() { fresh; }
    offer() { printf 'Play again? '; hear; [ \$reply = y ] || exit 0; more; }
    y() { echo \"Got it in \$turns guesses.\"; offer; }; c() { y; }; $code"
  set -- --max 7 --prompt 'Is it' --count 'in {} guess' --answer 'Play again?=n' --again y --timeout 60 "$@"
  guess-grade "$@" --csv --class guess.sh -- sh {} >row || true
  same "the marks of $code" "$marks" "$(sed 1d row | cut -d , -f 2,5,6,9)"
  guess-grade "$@" -- sh guess.sh >report || true
  same "the verdict alone on $code" "${marks%%,*}" "$(head -c 4 report)"
}
pass=PASS,yes,yes,yes
lost=FAIL,yes,yes,no

again $pass ''
same 'the header' submission,verdict,finds,quick,ends,count,cheat,typo,again,worst,note "$(head -n 1 row)"
says 'PASS 14 of 14 games: worst 3, mean 2.43'

again $lost 'offer() { exit; }'
says 'again: no, in 2 games. Secret 1: no second round began'
again $lost 'more() { echo Too bad; exit; }'
says '  Too bad'
replays
again $lost 'more() { turns=0; }' --cheat cheated
says 'in the second round, accused an honest player'
again $lost 'more() { low=1 high=7; }'
says 'The game with the secrets 1 and then 7, in its second round:'
says 'in the second round, printed a wrong count'
replays

# One fault costs one mark.
again FAIL,yes,no,yes 'turns=1; fresh() { low=1 high=7 turns=1; }'
again FAIL,no,yes,yes 'offer() { printf "Play again? "; hear; [ $reply = y ] || exit 3; more; }'
again FAIL,yes,yes, 'high=6; fresh() { low=1 high=6 turns=0; }'
again $lost 'x() { yes; }; more() { yes; }' --typo x --cheat cheated # four floods, and the gaps come last
says 'cheat: yes'
again $pass 'more() { fresh; trap "exit 3" EXIT; }'
says 'After a second round it did not end well.'

# The reply is for any words, even a recap, and for three more waits.
again $pass 'offer() { printf "Is it $guess? Yes! More? "; echo; echo Well?; hear; [ $reply = y ] || exit 0; more; }'
again $pass 'more() { fresh; for wait in 1 2 3; do echo Press Enter; hear; done; }'
again $lost 'more() { fresh; for wait in 1 2 3 4; do echo "Play again?"; hear; [ $reply = y ] || exit; done; }'
# An opening question gets its answer again, but not where the offer only has its words.
again $pass 'fresh() { printf "Highest? "; read -r high; low=1 turns=0; }; fresh' --answer 'Highest?=7'
again $pass 'fresh() { printf "Low and high? "; read -r low; read -r high; turns=0; }; fresh' --answer low=1 --answer high=7
again $pass 'offer() { printf "Menu: "; hear; [ $reply = 1 ] || exit 0; fresh; }; offer' --answer Menu=1
again $pass 'echo Press Enter; hear; offer() { echo "Type y and press Enter"; hear; [ "$reply" = y ] || exit 0; more; }' \
  --answer 'Press Enter='

states='middle() { [ $low -lt $high ] || { echo "So it is $low, in $((turns + 1)) guesses"; offer; guess=4; }; }
  words="Is it"; ask() { middle; turns=$((turns + 1)); printf "Is it $guess? "; }'
again $pass "$states" --prompt 'So it is'
again $pass "$states" --prompt 'So it is' --replies h,l,c
again $lost "$states; offer() { exit; }" --prompt 'So it is'

# Here the grader cannot tell that question from the guess, and its c ends the program.
student guess.sh "high=7; $states; c() { y; }; offer() { printf 'More? '; hear; exit; }"
run_grader 1 --max 7 --prompt 'Is it' --prompt 'So it is' --replies h,l,c --again y --csv --class guess.sh -- sh {}
says 'UNCLEAR,yes,yes,yes,,,,,3,the question after its last number needs an --answer'
