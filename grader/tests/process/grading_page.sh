# The commands on the teacher's page run, and give what the page says.
. "$(dirname "$0")/grade_common.sh"

# The tests need no Python: scripts stand in for the students' programs.
mkdir bin downloads
printf '#!/bin/sh\nexec sh "$@"\n' >bin/python3 && chmod +x bin/python3
PATH=$work/bin:$PATH
cp "$(command -v stdio_talker)" a.out
student downloads/ann.py ''
student downloads/bo.py 'turns=1'
student downloads/cy.py says_my_guess_is
student downloads/di.py takes_b_s_and_r

if ! is_sanitized; then # its 1,700 games show the sanitizers nothing that grade_marks.sh does not
  code_after 'into the folder `feedback`' | sh >report || true
  code_after 'run the script again' | bash | sed '1,3d; 4s/.*/.../' >>report
  code_after 'see their verdict first' | sh >>report
  same 'the output' "$(code_in grading.md text)" "$(cat report)"
fi

# Only root can become nobody. For any other user, two stand-ins do nothing.
chmod -R a+rX "$work"
if [ "$(id -u)" -ne 0 ] || ! command -v setpriv >/dev/null; then
  printf '#!/bin/sh\nshift 3\nexec "$@"\n' >bin/setpriv && echo '#!/bin/sh' >bin/chown
  chmod +x bin/setpriv bin/chown
fi

# gradescope FILE HABITS SCORES [SECONDS] runs the page's script in the folders that Gradescope makes.
gradescope() {
  rm -rf autograder && mkdir -p "$(dirname "autograder/submission/$1")" autograder/results
  code_in grading.md shell | sed "s/--max 100/--max 7/; s/+ 540/+ ${4-540}/" >autograder/run_autograder
  student "autograder/submission/$1" "high=7 plays_again $2"
  sh autograder/run_autograder >report
  same "the marks for '$2'" "$3" "$(sed -n 's/.*"score": \([0-9]*\),.*/\1/p' autograder/results/results.json | xargs)"
  grep -q '"stdout_visibility": "visible"' autograder/results/results.json || fail 'the report is hidden'
}

# These two wait for their time to run out, so they run beside the rest.
(
  mkdir slow && cd slow && : >starts && chmod a+w starts
  export STARTS="$PWD/starts"
  gradescope guess.py sleeps_after_a_sample '1 1 1 1 1 1 1' 15
  says 'PASS 16 of 16 sampled games'
) &
started="$started $!"
(
  mkdir slowest && cd slowest
  gradescope guess.py sleeps '0 0 0 0 0 0 0' 3
  says 'not enough time'
) &
started="$started $!"

gradescope guess.py '' '1 1 1 1 1 1 1'
gradescope guess.py 'quits_at_a_typo asks_from_the_bottom' '1 0 1 1 1 0 1'
says '-- python3 guess.py'
says 'Replay: guess-grade '
never_says sampled
gradescope guess.py has_a_syntax_error '0 0 0 0 0 0 0'
says '  SyntaxError: invalid syntax'
gradescope main.py '' '0 0 0 0 0 0 0'
says 'guess.py'
says 'ended with status'
gradescope guess.py plays_once '1 1 1 1 1 1 0'
gradescope hw3/guess.py '' '1 1 1 1 1 1 1'

# A stand-in for the grader is killed as for memory, in the full run or in both.
mkdir killer && real_grader=$(command -v guess-grade)
killed_unless() {
  printf '#!/bin/sh\ncase "$*" in *%s*) exec "%s" "$@" ;; esac\nkill -9 $$\n' "$1" "$real_grader" >killer/guess-grade
  chmod +x killer/guess-grade
  (PATH=$work/killer:$PATH && gradescope guess.py '' "$2")
}
killed_unless --games '1 1 1 1 1 1 1'
says 'PASS 16 of 16 sampled games'
killed_unless never '0 0 0 0 0 0 0'
says 'the grader stopped before it had a result'
mkdir few_tools
for tool in sh dirname mkdir chmod date cut grep cat sed; do ln -s "$(command -v $tool)" few_tools; done
rm autograder/results/* && PATH=$work/few_tools sh autograder/run_autograder >report
says 'guess-grade is not installed'
never_says time
same 'the scores without a grader' 7 "$(grep -c '"score": 0' autograder/results/results.json)"

# Nobody is there to settle a doubt.
gradescope guess.py takes_b_s_and_r '0 0 0 0 0 0 0'
says 'FAIL '
says ' --strict '

if [ ! -f bin/setpriv ]; then
  gradescope guess.py writes_its_own_results '1 1 1 1 1 1 1'
  [ ! -e autograder/results/mine ] || fail 'a student can write results'
fi

all_done

# The page on lies has a command for the grader too. The sanitizers get the small walks of grade_walk.sh.
if ! is_sanitized; then
  code_in lies.md sh | sh >report
  says 'PASS '
  never_says sampled
fi
