# The manners of real homework. Each habit passes with a right search, and fails with a wrong one.
. "$(dirname "$0")/grade_common.sh"

# habit CODE OPTION... grades on 1 to 7, where 17 guesses find every secret: 1 + 2 * 2 + 3 * 4.
habit() {
  manner=$1 && shift
  talk 0 "high=7; $manner" --max 7 "$@"
  same "$manner" 'PASS 12 of 12 games: worst 3, mean 2.43 guesses; optimum 3, 2.43' "$(cat report)"
  talk 1 "high=7; $manner; l() { low=\$guess; }" --max 7 "$@"
  says 'out of tries'
}

asks_first='printf "Highest number? "; read -r high; echo "Press Enter."; read -r empty; [ -z "$empty" ] || exit'
habit "$asks_first" --answer 'Highest number?=7' --answer 'press  ENTER='
says '  answer:   "Highest number?" -> 7'
says '  answer:   "press  ENTER" -> (Enter)'
replays

again='again() { printf "Play again? "; read -r again && [ "$again" = n ]; exit; }'
habit "$again; y() { again; }" --answer 'Play again?=n'
habit "$again; y() { echo \"Is it \$guess? Yes!\"; again; }" --answer 'Play again?=n'
talk 0 'y() { read -r pause; exit 0; }' --games 3
says 'In 3 games it ended only because its input did, without asking for any.'

# The banner and the farewell have the words of the second step too.
two_steps='n() { printf "Was I high or low? "; hear; echo "So, high or low? $reply."; "$reply"; }'
two_steps=$two_steps'; echo "I will ask: high or low?"; y() { echo "No high or low?"; exit; }'
habit "$two_steps" --replies n,n,y --answer 'high or low?=h|l'
says '  answer:   "high or low?" -> l'
replays
talk 0 "$two_steps; y() { echo 'No high or low?'; ! read -r more; exit; }" --replies n,n,y --answer 'high or low?=h|l' --secret 75
habit 'n() { printf "Too high? "; hear; [ $reply = no ] || { h; return; }; printf "Too low? "; hear; [ $reply = no ] || l; }' \
  --replies n,n,y --answer 'Too high?=yes|no' --answer 'Too low?=no|yes'

habit 'ask() { [ $1 = 4 ] && printf "Is it $1? " || printf "How about $1? "; }' --prompt 'How about' --answer 'Again?=n'
habit 'ask() { printf "$1ですか"; }' --prompt '{}ですか'
habit 'turn=0; ask() { printf "Guess #$((turn += 1)): $1"; }' --prompt 'Guess #{}: {}'

# It states the last number, and reads no reply to that.
states='ask() { [ $low -lt $high ] && printf "Is it $1? " || { echo "Your number is $1!"; last; }; }'
habit "$states; last() { exit 0; }" --prompt 'Your number is'
habit "$states; $again; y() { again; }; last() { again; }" --prompt 'Your number is' --answer 'Play again?=n'
talk 1 "$states; last() { exit 0; }; high=99" --prompt 'Your number is' --secret 100
says 'guess 7:  99 -> l'
talk 0 "$states; $again; last() { again; }" --prompt 'Your number is' --answer 'Play again?=n' --secret 100
never_says '-> y'

# After the right guess, the same number is a farewell unless it is waited at.
talk 1 'y() { echo "Is it $guess?"; hear; exit 0; }' --secret 50
says 'asked again, about 50.'
talk 1 'y() { echo "Is it 51?"; exit 0; }' --secret 50
says 'asked again, about 51.'
# A wait that comes after another question is not for a reply to the number.
talk 0 'y() { echo "Is it $guess? Yes! Play again?"; hear; read -r pause; exit 0; }' --secret 50 --answer 'Play again?=n'

talk 1 'y() { exec sleep 600; }' --secret 50 --timeout 0.3
says 'never exited'

# counts START: the banner has the words of the count too.
counts() { echo "turns=$1; echo 'I win in 1 guess or more.'; hear() { turns=\$((turns + 1)); read -r reply; }"; }
tells='y() { echo "Found $guess in $turns guesses."; exit; }'
habit "$(counts 0); $tells" --count 'in {} guess'
habit "$(counts 0); y() { printf \"Guesses: \$turns\"; exit; }" --count 'guesses: {}'
talk 1 "$(counts -1); $tells" --count 'in {} guess' --secret 25
says 'It found the number in 2 guesses, the right one included, but it counted 1.'
replays
talk 1 "$(counts 1); $tells" --count 'in {} guess' --secret 25
says 'but it counted 3.'
talk 1 "$(counts 0)" --count 'in {} guess' --secret 50
says 'but did not then print "in {} guess".'

run_grader 0 --max 7 --prompt 'Is it' --cheat cheating -- guess --reverse --max 7
says 'PASS 14 of 14 games: worst 3, mean 2.43 '
run_grader 0 --max 5 --lies 1 --tries 5 --prompt 'Is it' --cheat cheating -- guess --reverse --max 5 --lies 1
never_says sampled

# checks STATUS CONDITION ACTION grades a program that takes the action when the condition holds.
checks() {
  talk "$1" "high=7; echo 'No cheating!'; ask() { if [ $2 ]; then $3; fi; printf \"Is it \$1? \"; }" \
    --max 7 --cheat cheating
}
checks 0 '$low -gt $high' 'echo Cheating; exit 1'
checks 0 '$low -gt $high' 'echo Cheating'
checks 1 '$low -gt $high' ':'
says 'FAIL 12 of 14 games passed'
says '2 games: did not notice cheating'
says 'Instead it guessed '
says ' --devious 6 '
replays
checks 1 '$low -gt $high' 'exit 0'
says 'Instead it exited with status 0.'
talk 1 'high=7; h() { high=$((guess - 1)); [ $low -le $high ] || kill -KILL $$; }' --max 7 --cheat cheating --devious 6
says 'Instead it crashed with signal 9'
talk 1 'high=7; h() { high=$((guess - 1)); [ $low -le $high ] || exec sleep 600; }' --max 7 --cheat cheating --devious 6 \
  --timeout 0.4
says 'Instead it ran out of time, while it was idle.'
checks 1 '$low -ge $high' 'echo Cheating; exit'
says 'a false charge of cheating'
talk 1 'y() { echo "No cheating this time."; exit; }' --secret 50 --cheat cheating
says 'It printed "cheating", although a number still fitted the replies.'
# It looks only after "too high".
talk 1 'high=7; h() { high=$((guess - 1)); [ $low -le $high ] || echo Cheating; }' --max 7 --cheat cheating
says 'Of the secrets 1 to 7, none fails'
says 'Other games that fail: devious 7'

# doubted CODE WARNING OPTION... A text that is most likely a mistake still lets a program pass.
doubted() {
  manner=$1 warning=$2
  shift 2
  talk 0 "high=3; $manner" --max 3 "$@" 2>warnings
  grep -q -F -e "$warning" warnings || fail "no '$warning' in: $(cat warnings)"
}
accuses() { echo "y() { exit; }; ask() { [ \$low -le \$high ] && echo \"Is it \$1?\" || echo '$1'; }"; }
doubted "$(accuses 'Error 1.')" 'any number' --cheat '{}'
doubted "$(accuses 'Is it a joke?')" 'the same as a --prompt' --cheat 'is it'
doubted 'printf "Is it time? "; hear' 'the same as a --prompt' --answer 'Is it=y'
doubted 'echo Go.; ask() { echo "1 $1?"; }' 'two numbers in a row' --prompt '{}{}'
