# No solver can hang the grader, make it grow or outlive it.
. "$(dirname "$0")/grade_common.sh"

# ends_as TEXT CODE [OPTION...] expects the text in the report.
ends_as() {
  text=$1 code=$2
  shift 2
  guess-grade --secret 750 --timeout 60 "$@" -- sh solver.sh "$code" >report || true
  says "$text"
}
# These would go on for ever. Whether they look busy or idle at the end depends on the machine.
times_out() {
  ends_as '0.3 s' "$@" --timeout 0.3
  says 'FAIL 0 of 1'
}
ends_as 'printed a line of over 1024 bytes' 'exec cat /dev/zero'
times_out 'exec yes ""'
times_out 'exec cat /dev/zero >&2'
times_out 'exec yes 1' --tries 1000000000000
times_out 'exec yes 1 <&-' --tries 1000000000000
times_out 'exec sleep 600 <&- >&- 2>&-'
ends_as 'failed: after the right guess, ' 'correct() { exec yes ""; }' --timeout 2
says ' 2 s'
ends_as 'after the right guess, printed more' 'correct() { exec yes; }'
ends_as 'PASS' 'head -c 1000000 /dev/zero >&2'
ends_as 'PASS' 'cat /dev/zero >&2 &'

talker_ends_as() { ends_as "$@" --prompt 'Is it'; }
floods='failed: printed on and on, without reading'
talker_ends_as "$floods" 'exec cat /dev/zero'
talker_ends_as "$floods" 'exec yes "Is it"'
talker_ends_as "$floods" 'exec yes "Is it 1?"' --tries 1000000000000
talker_ends_as "$floods" 'exec yes "Name?"' --answer "Name?=$(printf %0200d 0)"
talker_ends_as "$floods" 'yes 1 | tr -d "\n"' --prompt '{} it is'
talker_ends_as 'asleep when its 0.3 s ran out' 'exec sleep 600 <&- >&- 2>&-' --timeout 0.3
talker_ends_as 'outside the range' 'printf "Is it %0999d" 0 | tr 0 1; read -r reply'
talker_ends_as 'after the right guess, printed on and on' 'echo "Is it 750?"; read -r reply; exec yes'
talker_ends_as 'it waits at an unknown question' 'while echo "Name?"; do read -r name; done' --answer 'Name?=Ann'

# It prints far more lines than a terminal could hold ends of input.
talker_ends_as 'PASS' 'echo "Is it 750?"; read -r reply; for line in $(seq 30000); do echo Bye; done; exit'

# Every descendant of the solver inherits descriptor 9, so its reader ends only when they all have.
child='sleep 600 & echo >>started'
guess-grade --max 20 --timeout 60 -- sh solver.sh "high=20; $child" 9>&1 | cat >report
grep -q PASS report || fail "a solver with children: $(cat report)"
guess-grade --secret 5 --prompt 'Is it' --timeout 60 -- sh -c "trap '' HUP; $child; echo Is it 5" 9>&1 | cat >report
grep -q PASS report || fail "a talking program with children: $(cat report)"

# interrupt SIGNAL JOBS sends the signal once that many solvers are running.
interrupt() {
  : >started
  (until [ "$(wc -l <started)" -ge "$2" ]; do sleep 0.02; done && kill "-$1" "$(cat grader)") &
  { sh -c 'echo $$ >grader && exec "$@"' sh guess-grade --jobs "$2" --timeout 600 -- sh solver.sh "$child; wait" 9>&1 ||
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
