# A timeout is the solver's own: neither the number of jobs nor the machine's load changes a verdict.
. "$(dirname "$0")/grade_common.sh"

# verdict CODE OPTION... grades solver.sh on 1 to 15, and prints the score in the first line.
verdict() {
  code=$1 && shift
  rm -rf marks && mkdir marks
  guess-grade --max 15 "$@" -- sh solver.sh "high=15; $code" >report || true
  head -n 1 report | cut -d : -f 1
}

hangs_once='mkdir marks/first 2>&- && exec sleep 600 || :'
# This one hangs on the secret 3, and once that has been played again, on 13. Neither hang repeats.
hangs_twice='correct() {
  if [ $guess -eq 3 ] && mkdir marks/first 2>&-; then exec sleep 600; fi
  if [ $guess -eq 3 ]; then mkdir -p marks/replayed; fi
  if [ $guess -eq 13 ] && [ -d marks/replayed ] && mkdir marks/second 2>&-; then exec sleep 600; fi
  exit 0
}'
for jobs in 1 4; do
  same "one timeout, $jobs jobs" 'PASS 20 of 20 games' "$(verdict "$hangs_once" --timeout 1 --jobs $jobs)"
  grep -q '^One game had a timeout, and passed' report || fail "no word of the timeout in: $(cat report)"
  same "two timeouts, $jobs jobs" 'FAIL 19 of 20 games passed' "$(verdict "$hangs_twice" --timeout 1 --jobs $jobs)"
done
same 'a lone game' 'FAIL 0 of 1 game passed' "$(verdict "$hangs_once" --timeout 0.2 --secret 3)"

# As on a machine with fewer cores than it reports: no solver is in time while another one runs.
crowded='sleep 0.02; touch marks/$$; sleep 0.02
  for mark in marks/*; do
    [ "${mark#*/}" = $$ ] || ! kill -0 "${mark#*/}" 2>&- || { sleep 5; break; }
  done'
same 'solvers that crowd each other' 'PASS 20 of 20 games' "$(verdict "$crowded" --timeout 1 --jobs 8)"

# It crashes if another game has overwritten its scratch file.
shares='echo $$ >marks/scratch; sleep 0.02; [ "$(cat marks/scratch)" = $$ ] || exit 1'
same 'solvers that share a file' 'PASS 20 of 20 games' "$(verdict "$shares" --timeout 60 --jobs 8)"
# It counts its guesses in a file, and so miscounts beside another game.
counts_in_file='high=7; : >tally; ask() { echo >>tally; sleep 0.01; printf "Is it $1? "; }
  y() { echo "in $(wc -l <tally) guesses"; exit; }'
guess-grade --max 7 --prompt 'Is it' --count 'in {} guess' --jobs 8 --timeout 60 --class talker.sh \
  -- sh {} "$counts_in_file" >report || fail "a count in a file: $(cat report)"
same 'one crash' 'PASS 20 of 20 games' "$(verdict 'mkdir marks/first 2>&- && kill -SEGV $$; :' --timeout 60)"
grep -q '^One game had a crash, and passed' report || fail "no word of the crash in: $(cat report)"

same 'solvers that overrun their time' 'FAIL 0 of 20 games passed; stopped after the third timeout' \
  "$(verdict 'sleep 0.25' --timeout 0.2 --jobs 64)"

# The solver stops the grader for longer than the game's time, as Ctrl-Z would.
stops_grader='kill -STOP $PPID; sleep 1.2; kill -CONT $PPID; sleep 0.05'
same 'a stopped grader' 'PASS 1 of 1 game' "$(verdict "$stops_grader" --timeout 1 --secret 3)"

# shellcheck disable=SC3045 # every shell in use has ulimit -n
with_descriptors() { (ulimit -n "$1" && shift && exec guess-grade --csv --max 63 --jobs 64 --timeout 60 "$@"); }
if ! is_sanitized; then # UBSan opens a pipe to check a virtual call, and blames the call if it cannot
  same 'too few descriptors for the jobs' 'PASS,68,0,0,no,6,5.10' \
    "$(with_descriptors 64 -- sh solver.sh 'high=63; sleep 0.05' | cut -d , -f 1-7)"
  same 'too few for one' 'ERROR,0,0,68,no,,,a fault of the grader and not of the solver,true' \
    "$(with_descriptors 7 -- true 2>/dev/null)"
fi
