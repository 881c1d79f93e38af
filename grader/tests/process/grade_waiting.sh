# The grader types only when a program waits, whether in a read or in poll.
. "$(dirname "$0")/grade_common.sh"
[ "$(uname)" = Linux ] || skip 'only Linux shows a wait'

# plays STATUS CODE TEXT [OPTION...] plays the secret 1 of 1 to 3, and expects the text in the report.
plays() {
  outcome=$1 manner=$2 text=$3
  shift 3
  talk "$outcome" "high=3; $get; $manner" --max 3 --secret 1 "$@"
  says "$text"
}
passes() {
  manner=$1 && shift
  both_ways plays 0 "$manner" 'PASS 1 of 1' "$@"
}

# Each of these ends with status 5 if anything is typed while it sleeps.
pause='pause() { sleep $1; ! await_input now || exit 5; }'
passes "$pause"'; ask() { printf "Is it $1? "; pause 0.1; }'
passes "$pause"'; ask() { printf "Is it 3, for example?"; pause 0.1; printf "Is it $1? "; }'
passes "$pause; echo Think.; pause 2.2"
passes "$pause; echo 'Type a letter and press Enter.'; pause 0.7" --answer 'Press Enter='
passes "$pause"'; y() { echo "Is it $guess? Yes!"; pause 0.3; exit; }'
# A wrapper such as npm polls all the while.
passes "$pause"'; ask() { printf "Is it $1? "; (sleep 0.1 && ! await_input now || kill $$) </dev/tty | await_input; }'
# It reads already, while another of its processes still works out the guess.
passes 'ask() { printf "Is it 3, for example?"; (while [ $((n += 1)) -lt 20000 ]; do :; done; printf "Is it $1? ") & }'

# The time is for each turn.
passes 'ask() { sleep 0.5; guess=$((8 - (turn += 1))); printf "Is it $guess? "; }' --tries 7 --timeout 3.4
passes 'printf "Give me low then high: "; get low; get high' --answer low=1 --answer high=3
passes 'x() { echo Pardon?; hear; "$reply"; }' --typo x
both_ways plays 1 'y() { printf "More? "; get one; get two; [ "$one,$two" = n, ] && exit; sleep 600; }' 'UNCLEAR 1 of 1'

# A line editor takes one key at a time, and draws its prompt again.
passes 'stty raw; key() { $wait; dd bs=9 count=1 2>&-; }
  hear() { reply=$(key); printf "\rIs it 3? $reply"; [ "$(key)" = "$(printf "\r")" ] && echo || exit 9; }'

both_ways plays 1 'printf "Name? "; hear; exit' 'it waits at an unknown question'
both_ways plays 1 'printf "Name? "; await_input select; exit' 'it waits at an unknown question'
both_ways plays 1 'printf "Name? "; await_input epoll; exit' 'it waits at an unknown question'
both_ways plays 1 'echo Thinking; sleep 600' 'add: --timeout 6' --timeout 2
both_ways plays 1 'ask() { printf "Is it $1? "; sleep 600; }' 'asleep when its 2 s ran out' --timeout 2
both_ways plays 1 'y() { sleep 600; }' 'did not end within 2 s' --timeout 2

all_done
