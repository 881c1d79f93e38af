# With --prompt, the grader plays a program that talks as a person at a terminal would.
. "$(dirname "$0")/grade_common.sh"

# 580 guesses find every secret: 1 * 1 + 2 * 2 + 3 * 4 + ... + 6 * 32 + 7 * 37.
pass='PASS 105 of 105 games: worst 7, mean 5.80 guesses; optimum 7, 5.80'
run_grader 0 --max 100 --prompt 'Is it' -- guess --reverse
same 'our own game' "$pass" "$(cat report)"
run_grader 0 --max 100 --prompt 'is  IT' -- "$2"
same 'printf before scanf' "$pass" "$(cat report)"

# The walk and its verdict are those of a bot.
run_grader 1 --max 11 --lies 2 --tries 7 -- guess --reverse --max 11 --lies 2 --bot
mv report bot
run_grader 1 --max 11 --lies 2 --tries 7 --prompt 'Is it' -- guess --reverse --max 11 --lies 2
same 'the walk' "$(head -n 2 bot)" "$(head -n 2 report)"
replays

# As Python does on a terminal; as Node does; and other harmless ways to talk.
for harmless in \
  'ask() { [ -t 0 ] && [ -t 1 ] && [ -t 2 ] && printf "Is it $1? " >&2; }' \
  '[ "$TERM" = dumb ] || exit; stty -icanon -echo; hear() { read -r reply; printf "$reply\r\n"; }' \
  'ask() { printf "Is it \033[33m$1\033[39m? "; }' \
  'stty raw; hear() { reply=$(head -c 1); [ "$(head -c 1)" = "$(printf "\r")" ] || exit 9; }' \
  'ask() { printf "Is it $1."; }' \
  'ask() { printf "IS\tIT\n$1"; }' \
  'ask() { printf "Is i"; sleep 0.02; printf "t ${1%?}"; sleep 0.05; printf "${1#"${1%?}"}? "; }' \
  'y() { echo "Again?"; read -r again; read -r again; cat; exit 0; }'; do
  (export TERM=xterm && talk 0 "$harmless" --secret 1 --secret 88)
done
if [ "$(uname)" = Linux ]; then
  talk 0 'hear() { read -r reply </dev/tty; }' --secret 88
fi
# This one is never seen to read, so only pauses end its numbers. They are not on its clock.
run_grader 0 --secret 5 --timeout 1 --prompt 'Is it' -- sh -c 'stty -icanon min 0 time 0
  for guess in 1 2 3 4 5; do
    printf " Is it $guess"
    until read -r reply; do sleep 0.02; done
  done'

talk 0 'down() { h; }; up() { l; }; c() { y; }' --replies 'down, up ,c' --secret 75
says '50 -> up'
says '75 -> c'
talk 1 '' --replies l,h,y
says '50 -> l'
says '75 was already ruled out by guess 1'
says 'Its second guess is on the wrong side of its first.'
says_in_words 'It may treat "too high" as "too low", or it may want other --replies than "l,h,y"'
says " --prompt 'Is it' --replies l,h,y "
replays

talk 1 'ask() { printf "Is it $1.0? "; }'
says '105 games: a guess that is not a whole number'
says 'It printed "50.0", which is not a whole number.'
never_says 'If it talks'
talk 1 'ask() { printf "Is it $1."; sleep 0.05; printf "5? "; }' --secret 50
says 'It printed "50.5"'
talk 1 'y() { :; }' --secret 50
says 'It found the number, but then asked again, about 50.'
says_in_words 'other --replies than "h,l,y"'
talk 1 'l() { hear; }' --secret 75 --timeout 0.5
says 'after 1 guess'
says 'It wanted a line of input, without asking for one.'
talk 1 'l() { echo "ValueError: oh" >&2; exit 1; }' --secret 75
says '  ValueError: oh'

talk 1 'ask() { printf "My guess: $1? "; }' --secret 50 --timeout 0.5
says 'It had not printed "Is it" with a number after it.'
says '  Think of a number from 1 to 100.'
says '  My guess: 50?'
talk 1 'exit' --secret 50
says 'It printed nothing.'

# Without the option, words point to it, and a number does not.
run_grader 1 --max 100 -- guess --reverse
says 'with --prompt'
verdict 'say() { printf "Is it $1? "; }' 'with --prompt' --timeout 0.5
verdict 'say() { echo $1.0; }' 'not a whole number'
never_says '--prompt'

# The report shows what the locale can print. The CSV's command is ASCII in any locale.
russian='ask() { printf "Это $1? \001\302\233\377\342\200\256\342\201\247"; }; hear() { read -r reply; exit 1; }'
in_russian() { run_grader 1 --max 100 --secret 1 --prompt 'Это' --replies 'м,б,да' "$@" -- sh talker.sh "$russian"; }
export LC_ALL=C
in_russian
says '50 -> \xd0\xbc'
replays
LC_ALL=$(locale -a | grep -i 'utf-*8$' | head -n 1)
in_russian
says '50 -> м'
says '  \x01\xc2\x9b\xff\xe2\x80\xae\xe2\x81\xa7'
says " --prompt 'Это' --replies 'м,б,да' "
replays
in_russian --csv
says '"\xd0\xad'
guess-grade --prompt 'Это' --replies 'м,б' -- true 2>report || true
says 'such as h,l,y, not "м,б";'
