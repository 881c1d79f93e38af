# The commands on the teacher's page run, and give what the page says.
. "$(dirname "$0")/grade_common.sh"

# The tests need no Python: scripts stand in for the students' programs.
mkdir bin class
printf '#!/bin/sh\nexec sh "$@"\n' >bin/python3 && chmod +x bin/python3
PATH=$work/bin:$PATH
cp "$2" a.out
cp solver.sh solver.py
cp talker.sh guess.py
cp talker.sh class/right.py
echo "exec sh talker.sh 'y() { exit 42; }'" >class/status42.py
echo "exec sh talker.sh 'low=0 high=99; c() { exit; }; ask() { echo Is your secret number \$1?; }'" >ps2.py

# stand_in FILE CODE
stand_in() { echo "$2" >"$1.code" && echo 'exec sh "'"$work"'/talker.sh" "$(cat "$0.code")"' >"$1"; }
stand_in polite.py 'printf "Highest number? "; read -r high; echo "Press Enter"; hear
  y() { printf "Play again? "; hear; [ "$reply" = n ]; exit; }'
stand_in steps.py 'n() { printf "Was I high or low? "; hear; "$reply"; }'
stand_in full.py 'turns=0; y() { echo "Got it in $turns guesses."; exit; }
  ask() { [ $low -le $high ] || { echo "You cheated!"; exit; }; turns=$((turns + 1)); echo "Is it $1?"; }'

code_in grading.md sh | sh >report
same 'the first pass' "$(code_in grading.md text)" "$(head -n 1 report)"
same 'the verdicts' 'PASS 105 PASS 105 PASS 105 PASS 105 PASS 206 PASS 107 PASS 105 PASS 105 PASS 20' \
  "$(cut -d ' ' -f 1,2 report | xargs)"
same 'the samples' 1 "$(grep -c sampled report)"
same 'the class' "$(code_in grading.md csv)" "$(cat class.csv)"

# gradescope CODE SCORES runs the page's script in the folders that Gradescope makes.
gradescope() {
  rm -rf autograder && mkdir -p autograder/submission autograder/results
  code_in grading.md shell >autograder/run_autograder && chmod +x autograder/run_autograder
  stand_in autograder/submission/guess.py "$1"
  (cd autograder && ./run_autograder) >report
  same "the marks for '$1'" "$2" "$(sed -n 's/.*"score": \([0-9]*\),.*/\1/p' autograder/results/results.json | xargs)"
  grep -q '"stdout_visibility": "visible"' autograder/results/results.json || fail 'the report is hidden'
}
gradescope '' '1 1'
gradescope 'ask() { guess=$low; echo "Is it $guess?"; }' '1 0'
gradescope 'low=0' '1 0'
says 'In 1 game it guessed outside the range, such as 0.'
gradescope 'echo "SyntaxError: invalid syntax" >&2; exit 1' '0 0'
says '  SyntaxError: invalid syntax'

# The page on lies has a command for the grader too. The sanitizers get the small walks of grade_walk.sh.
if ! is_sanitized; then
  code_in lies.md sh | sh >report
  says 'PASS '
  never_says sampled
fi

# The two poor marks.
grade 1 'low=0 high=127' --max 100
says 'FAIL 100 of 105'
grade 1 'high=100; correct() { exit 42; }' --max 100
says 'FAIL 0 of 105'
