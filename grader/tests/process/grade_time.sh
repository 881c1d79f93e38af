# A timeout is the solver's own: neither the number of jobs nor the machine's load changes a verdict.
. "$(dirname "$0")/grade_common.sh"

# verdict HABITS OPTION... grades solver.sh on 1 to 15, and prints the score in the first line.
verdict() {
  habits=$1 && shift
  rm -rf marks && mkdir marks
  guess-grade --max 15 "$@" -- sh solver.sh "high=15 $habits" >report || true
  head -n 1 report | cut -d : -f 1
}

for jobs in 1 4; do
  same "one timeout, $jobs jobs" 'PASS 20 of 20 games' "$(verdict hangs_once --timeout 1 --jobs $jobs)"
  says 'One game failed, and passed when it was played again alone. The first time: did'
  says 'within 1 s.'
  same "two timeouts, $jobs jobs" 'FAIL 19 of 20 games passed' "$(verdict hangs_twice --timeout 1 --jobs $jobs)"
done
same 'a lone game' 'FAIL 0 of 1 game passed' "$(verdict hangs_once --timeout 0.2 --secret 3)"

same 'solvers that crowd each other' 'PASS 20 of 20 games' "$(verdict needs_the_machine --timeout 1 --jobs 8)"

same 'solvers that share a file' 'PASS 20 of 20 games' "$(verdict shares_a_file --timeout 60 --jobs 8)"
guess-grade --max 7 --prompt 'Is it' --count 'in {} guess' --jobs 8 --timeout 60 --class talker.sh \
  -- sh {} counts_in_a_file >report || fail "a count in a file: $(cat report)"
guess-grade --max 7 --prompt 'Is it' --jobs 8 --timeout 60 --build 'echo whole >scores' --class talker.sh \
  -- sh {} 'high=7 keeps_scores' >report || fail "a file of scores: $(cat report)"
says 'one game passed only when it was played again alone, and at first: '
says 'ended with'
same 'one crash' 'PASS 20 of 20 games' "$(verdict crashes_once --timeout 60)"
says 'crashed ('

same 'solvers that overrun their time' 'FAIL 0 of 20 games passed; stopped after the third timeout' \
  "$(verdict 'nap=2 naps' --timeout 0.2 --jobs 64)"

same 'a stopped grader' 'PASS 1 of 1 game' "$(verdict stops_the_grader --timeout 1 --secret 3)"

# shellcheck disable=SC3045 # every shell in use has ulimit -n
with_descriptors() { (ulimit -n "$1" && shift && exec guess-grade --csv --max 63 --jobs 64 --timeout 60 "$@"); }
if ! is_sanitized; then # UBSan opens a pipe to check a virtual call, and blames the call if it cannot
  same 'too few descriptors for the jobs' 'PASS,68,0,0,no,6,5.10' \
    "$(with_descriptors 64 -- sh solver.sh 'high=63 nap=0.05 naps' | cut -d , -f 1-7)"
  same 'too few for one' 'ERROR,0,0,68,no,,,a fault of the grader and not of the solver,true' \
    "$(with_descriptors 7 -- true 2>/dev/null)"
fi
