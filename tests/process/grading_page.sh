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

code_in grading.md sh | sh >report
same 'the first pass' "$(code_in grading.md text)" "$(head -n 1 report)"
same 'the verdicts' 'PASS 105 PASS 105 PASS 20 PASS' \
  "$(cut -d ' ' -f 1,2 report | sed '$s/ .*//' | xargs)"
same 'the samples' 1 "$(grep -c sampled report)"
same 'the class' "$(code_in grading.md csv)" "$(cat class.csv)"
same 'a score' '{"score": 1, "output": "PASS: 105 passed, 0 failed, 0 not played. "}' "$(cat results.json)"

cp class/status42.py guess.py
code_in grading.md sh | sed -n '/>row.csv/,/>results.json/p' | sh
same 'no score' '{"score": 0, "output": "FAIL: 0 passed, 105 failed, 0 not played. a bad status after finding the number"}' \
  "$(cat results.json)"

# The two poor marks.
grade 1 'low=0 high=127' --max 100
says 'FAIL 100 of 105'
grade 1 'high=100; correct() { exit 42; }' --max 100
says 'FAIL 0 of 105'
