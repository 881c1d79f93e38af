# With --prompt, the grader plays a program that talks as a person at a terminal would.
. "$(dirname "$0")/grade_common.sh"

# 37 guesses find every secret: 1 * 1 + 2 * 2 + 3 * 4 + 4 * 5.
run_grader 0 --max 12 --prompt 'Is it' -- guess --reverse --max 12
same 'our own game' 'PASS 17 of 17 games: worst 4, mean 3.08 guesses; optimum 4, 3.08
  finds, quick, ends: yes' "$(cat report)"
run_grader 0 --max 100 --games 9 --prompt 'is  IT' -- stdio_talker

# The walk and its verdict are those of a bot.
run_grader 1 --max 11 --lies 2 --tries 7 -- guess --reverse --max 11 --lies 2 --bot
mv report bot
run_grader 1 --max 11 --lies 2 --tries 7 --prompt 'Is it' -- guess --reverse --max 11 --lies 2
same 'the walk' "$(head -n 2 bot)" "$(head -n 2 report)"
replays

# As Python does on a terminal; as Node does; and other harmless ways to talk.
for harmless in asks_on_stderr echoes_by_itself colours_its_guess wants_the_enter_key \
  reads_single_keys prints_in_pieces; do
  (export TERM=xterm && talk 0 "$harmless" --secret 1 --secret 88)
done
talk 0 reads_dev_tty --secret 88

talk 0 takes_down_and_up --replies 'down, up ,c' --secret 75
says '50  up (too low)'
says '75  c (right)'
talk 1 '' --strict --replies l,h,y --answer 'Which?=a|b' --answer 'Name?=Al' --games 2
says " --prompt 'Is it' --replies l,h,y --answer 'Which?=a|b' --timeout "
replays

# 17 guesses find every secret of 1 to 7. Two typos and eight gaps change neither figure.
ours() { run_grader "$1" --max 7 --prompt 'Is it' --typo "$2" --cheat cheating -- guess --reverse --max 7 "$3"; }
ours 0 '' --forgiving
same 'a pass' 'PASS 22 of 22 games: worst 3, mean 2.43 guesses; optimum 3, 2.43
  finds, quick, ends, cheat, typo: yes' "$(cat report)"
ours 1 x --seed=1
says 'FAIL 20 of 22 games passed'
says '"x" (a typo)'
replays
run_grader 0 --max 5 --lies 1 --tries 5 --prompt 'Is it' --cheat cheating -- guess --reverse --max 5 --lies 1
never_says sampled

# A sample gives no mark that the full grading takes away.
talk 1 keeps_its_guess_for_seven_tries --typo x --games 8
says '  typo: not known'
talk 1 keeps_its_guess_for_seven_tries --typo x
says '  typo: no, '

# Without the option, words point to it, and a number does not.
run_grader 1 --max 100 --games 2 -- guess --reverse
says 'with --prompt'
verdict guesses_a_decimal 'no whole number'
never_says '--prompt'

# An offer is safe to paste into a shell, whatever bytes it has.
talk 0 asks_in_odd_bytes --secret 15 --timeout 1
offer=$(sed -n 's/.* added //p' report)
same 'the offer' "--prompt \"\$(printf '\$(x)\\377')\"" "$offer"
eval "talk 0 asks_in_odd_bytes --secret 15 $offer"
never_says added

# The report shows what the locale can print.
in_russian() { run_grader 1 --max 100 --secret 1 --prompt 'Это' --replies 'м,б,да' -- sh talker.sh speaks_russian; }
export LC_ALL=C
in_russian
says '50  \xd0\xbc'
replays
LC_ALL=$(locale -a | grep -i 'utf-*8$' | head -n 1)
in_russian
says '50  м (too high)'
says '  \xc2\x9b\xff\xe2\x80\xae\xe2\x81\xa7'
says " --prompt 'Это' --replies 'м,б,да' "
replays
guess-grade --prompt 'Это' --replies 'м,б' -- true 2>report || true
says 'such as h,l,y, not "м,б";'
