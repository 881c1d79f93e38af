# The grader types only when a program waits, whether it is seen to read or not.
. "$(dirname "$0")/grade_common.sh"

# plays STATUS CODE TEXT [OPTION...] plays the secret 1 of 1 to 3, and expects the text in the report.
plays() {
  outcome=$1 manner=$2 text=$3
  shift 3
  talk "$outcome" "high=3; $get; $manner" --max 3 --secret 1 --timeout 2 "$@"
  says "$text"
}
passes() {
  manner=$1 && shift
  both_ways plays 0 "$manner" 'PASS 1 of 1' "$@"
}

again='again() { printf "Play again? "; hear; [ "$reply" = n ]; exit; }'
states='ask() { [ $low -lt $high ] && printf "Is it $1? " || { echo "Your number is $1!"; last; }; }'
enter='ask() { printf "Is it $1? Type h, l or y and press Enter: "; }'

# After the right guess, silence is no question.
passes "$again; y() { echo Got it.; sleep 0.9; again; }" --answer 'Play again?=n'
passes 'y() { echo "Your number is $guess!"; sleep 0.9; exit; }' --prompt 'Your number is'
both_ways plays 0 "$again; $states; last() { sleep 0.9; again; }" '"Play again?" -> n' \
  --prompt 'Your number is' --answer 'Play again?=n'
passes 'ask() { [ $1 = 2 ] && printf "Is it $1? " || printf "How about $1? "; }' \
  --prompt 'How about' --answer 'Play again?=n' --timeout 1
both_ways plays 0 'y() { printf "High or low? "; get one; get two; exit 0; }' \
  'In 1 game it ended only because its input did, at "High or low?".' --timeout 1
passes 'y() { await_input; exit 0; }' --timeout 1
all_done

# An answer is typed only when the program waits.
passes 'echo "Type a letter and press Enter."' --answer 'Press Enter='
passes "$enter" --answer 'Press Enter='
passes "$again; $enter; h() { sleep 0.6; high=1; }; y() { again; }" --answer 'Press Enter=' --answer 'Play again?=n'
passes "$again; y() { again; }"'; ask() { echo "Is it $1?"; printf "Press Enter after y: "; }' \
  --answer 'Press Enter=' --answer 'Play again?=n'
passes 'echo "Give me low then high"; printf "low = "; get low; printf "high = "; get high' \
  --answer low=1 --answer high=3
passes 'printf "Give me low then high: "; get low; get high' --answer low=1 --answer high=3
passes 'for n in 1 2 3 4 5; do printf "Ready? "; hear; [ "$reply" = y ] || exit; done' --answer 'Ready?=y'
all_done

# What still fails.
both_ways plays 1 'y() { echo "Your number is $guess!"; sleep 3; exit; }' 'raise --timeout' \
  --prompt 'Your number is' --timeout 1
both_ways plays 1 "$states; last() { exec sleep 600; }" 'never exited' \
  --prompt 'Your number is' --answer 'Play again?=n' --timeout 1
both_ways plays 1 "$again; y() { again; }" 'It wanted input at "Play again?"' --timeout 1
both_ways plays 1 'y() { :; }' 'asked again, about 1.' --timeout 1
both_ways plays 1 'printf "Name? "; hear' 'It wanted input at "Name?"' --timeout 0.4
both_ways plays 1 'ask() { echo Thinking; sleep 0.4; printf "Is it $1? "; }' 'raise --timeout' --timeout 0.4
all_done
