# The grader fails each wrong solver for the right reason, and passes harmless variations.
. "$(dirname "$0")/grade_common.sh"

# grade_12 STATUS HABITS [OPTION...] is a whole grading on 1 to 12.
grade_12() {
  expected=$1 habits=$2
  shift 2
  grade "$expected" "high=12 $habits" --max 12 "$@"
}

# 37 guesses find every secret: 1 * 1 + 2 * 2 + 3 * 4 + 4 * 5.
grade_12 0 ''
same 'a pass' 'PASS 17 of 17 games: worst 4, mean 3.08 guesses; optimum 4, 3.08
  finds, quick, ends: yes' "$(cat report)"

grade_12 1 'low=0' --jobs 1
says '  finds: no, in 1 game. Secret 1: guessed outside the range'
says 'This secret fails: 1'
grade_12 1 'high=11'
says ': never found it'
says 'This secret fails: 12'
grade_12 1 skips_after_lower
says ': never found it'
says '<- ruled out by reply '
grade_12 1 never_says_5
says ': never found it'
says 'This secret fails: 5'
grade_12 1 quits_below_6
says '  finds: no, in 5 games. Secret 1: ended too early'
says 'These secrets fail: 1 to 5'
grade_12 1 guesses_blindly
says 'FAIL 1 of 17 games passed'
says '  finds: no, in 14 games. Secret 1: ended too early'
says '  quick, ends: no, since it found fewer than half of the secrets'

verdict ignores_higher 'never found it. It was still wrong at guess 22.'
says 'and the same guess 20 more times'
verdict 'high=2001' '1001  none          <- outside the range'
verdict clears_the_screen 'a line was no whole number'
says '  Guess\x1b[2J'
verdict pads_its_guess 'printed a line of over 1024 bytes'
verdict prints_no_newline 'end each guess with a newline, and flush it.' --timeout 0.5
verdict fails_at_once 'Your program failed: ended with status 3.'
says '  oops'
verdict crashes 'Your program failed: crashed (segmentation fault'
verdict ends_with_status_1 'after the right guess, ended with status 1.'
verdict aborts_at_the_end 'after the right guess, crashed (abort'
verdict cheers 'after the right guess, printed more'
says '  Yay'
verdict hangs_at_the_end 'did not end within 2 s' --timeout 2

grade 1 'high=999' --secret 1 --secret 1000 --secret 500
says 'FAIL 2 of 3 games passed'
same 'each chosen game' '1: 1000: 500:' "$(sed -n 's/^The game with the secret //p' report | xargs)"
grade 0 '' --devious 1 --devious 4
says 'PASS 2 of 2 games: worst 10, mean 10.00'
grade 0 counts_up --secret 40 --tries 40
same 'the replies in a chosen game' 39 "$(grep -c ' higher$' report)"

for harmless in prints_untidily prints_a_byte_order_mark logs_each_guess ends_in_white_space \
  awaits_the_end_of_input exits_when_sure exits_without_a_newline starts_a_child; do
  grade 0 "high=7 $harmless" --max 7
done

same 'a bad command line' 2 "$(status_of guess-grade sh solver.sh)"
same 'a closed stdout' 2 "$(status_of sh -c 'guess-grade --secret 5 -- sh solver.sh >&-')"
same 'a closed stdin and stderr' 0 "$(status_of sh -c 'guess-grade --secret 5 -- sh solver.sh <&- 2>&-')"

# The report is the same for any number of jobs, and its last line plays the same game again.
liar='low=-3 high=40 logs_its_start'
grade 1 "$liar" --min -3 --max 40 --lies 2 --tries 9 --seed 7 --jobs 1
mv report alone
grade 1 "$liar" --min -3 --max 40 --lies 2 --tries 9 --seed 7 --jobs 9
cmp alone report
says ', a lie'
says ' --min -3 --max 40 --lies 2 --tries 9 --timeout 60 --seed 7 --secret '
replays

grade 1 never_guesses --timeout 0.05 --jobs 9
says 'FAIL 0 of 1005 games passed; stopped after the third timeout'
says 'Since three games got stuck, 1002 others were not played to the end.'
