# No solver can hang the grader, make it grow or outlive it.
. "$(dirname "$0")/grade_common.sh"

# ends_as TEXT HABITS [OPTION...] expects the text in the report.
ends_as() {
  text=$1 habits=$2
  shift 2
  guess-grade --secret 750 --timeout 60 "$@" -- sh solver.sh "$habits" >report || true
  says "$text"
}
# These would go on for ever. Whether they look busy or idle at the end depends on the machine.
times_out() {
  ends_as '0.3 s' "$@" --timeout 0.3
  says 'FAIL 0 of 1'
}
ends_as 'printed a line of over 1024 bytes' prints_zeros
times_out prints_blank_lines
times_out floods_its_errors
times_out guesses_1_for_ever --tries 1000000000000
times_out guesses_with_no_input --tries 1000000000000
times_out closes_all_and_sleeps
ends_as 'failed: after the right guess, ' ends_in_blank_lines --timeout 2
says ' 2 s'
ends_as 'after the right guess, printed more' ends_in_a_flood
ends_as 'PASS' logs_a_megabyte
ends_as 'PASS' logs_in_the_background

talker_ends_as() { ends_as "$@" --prompt 'Is it'; }
floods='failed: printed on and on, without reading'
talker_ends_as "$floods" prints_zeros
talker_ends_as "$floods" repeats_its_prompt
talker_ends_as "$floods" asks_without_reading --tries 1000000000000
talker_ends_as "$floods" repeats_a_question --answer "Name?=$(printf %0200d 0)"
talker_ends_as "$floods" prints_an_endless_number --prompt '{} it is'
talker_ends_as 'asleep when its 0.3 s ran out' closes_all_and_sleeps --timeout 0.3
talker_ends_as 'outside the range' guesses_999_digits
talker_ends_as 'after the right guess, printed on and on' floods_after_750 --strict
talker_ends_as 'it waits at an unknown question' takes_no_name --answer 'Name?=Ann'

# It prints far more lines than a terminal could hold ends of input.
talker_ends_as 'PASS' says_a_long_goodbye

# Every descendant of the solver inherits descriptor 9, so its reader ends only when they all have.
guess-grade --max 20 --timeout 60 -- sh solver.sh 'high=20 starts_a_child' 9>&1 | cat >report
grep -q PASS report || fail "a solver with children: $(cat report)"
guess-grade --secret 5 --prompt 'Is it' --timeout 60 -- sh talker.sh 'ignores_hangups starts_a_child high=9' 9>&1 | cat >report
grep -q PASS report || fail "a talking program with children: $(cat report)"

# interrupt SIGNAL JOBS sends the signal once that many solvers are running.
interrupt() {
  : >started
  (until [ "$(wc -l <started)" -ge "$2" ]; do sleep 0.02; done && kill "-$1" "$(cat grader)") &
  { sh -c 'echo $$ >grader && exec "$@"' sh guess-grade --jobs "$2" --timeout 600 -- sh solver.sh 'starts_a_child sleeps' 9>&1 ||
    kill -l $?; } 2>/dev/null | cat >report
  same "the grader's end after SIG$1 with $2 jobs" "$1" "$(cat report)"
}
interrupt INT 1
interrupt INT 64
interrupt TERM 3

# The report is larger than a pipe. Its reader takes the first byte, and no more until the grader is gone.
for signal in INT TERM; do
  rm -f gone
  { sh -c 'echo $$ >grader && exec "$@"' sh guess-grade --secret 5 -- sh -c 'exit 1' "$(seq 20000)" ||
    kill -l $? >gone; } 2>/dev/null |
    { head -c 1 >/dev/null && kill -$signal "$(cat grader)" && until [ -s gone ]; do sleep 0.02; done; }
  same "SIG$signal during the report" $signal "$(cat gone)"
done
