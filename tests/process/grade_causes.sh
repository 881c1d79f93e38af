# A failing report names the real cause.
. "$(dirname "$0")/grade_common.sh"

mkdir 'my build' && cp "$(command -v guess-grade)" 'my build/grader'
'my build/grader' --max 3 --timeout 60 -- sh solver.sh >report || true
says "Replay: 'my build/grader' --max 3 "
replays

grade 1 'high=50; correct() { case $guess in 2 | 5 | 8) exec sleep 600 ;; esac; exit 0; }' --max 50 --timeout 0.5
says 'FAIL 5 of 55 games passed; stopped after the third timeout'
says '47 games: not played'

# Crashes, in the shapes that Node, Java and Python give them.
frames() { seq "$1" | sed "s/.*/$2at step&(ErrorProne:&)/"; }
{
  printf '/home/ann/solver.js:4\nconsole.log(midle);\n            ^\n\n'
  echo 'ReferenceError: midle is not defined' && frames 7 '    ' && printf '\nNode.js v20.20.2\n'
} >node.txt
{
  seq 5000 && echo 'Exception in thread "main" java.lang.StackOverflowError'
  frames 1024 "$(printf '\t')"
} >java.txt
{ echo 'Traceback (most recent call last):' && frames 50 '  ' && echo "NameError: name 'midle'"; } >python.txt
for chosen in '' '--secret=2'; do
  # shellcheck disable=SC2086 # it may be no option at all
  crash() { grade 1 "cat $1 >&2; exit 1" --max 3 $chosen; }
  crash node.txt
  says '  ReferenceError: midle is not defined'
  crash java.txt
  says '  Exception in thread "main" java.lang.StackOverflowError'
  says 'at step1('
  says 'at step1024('
  crash python.txt
  says "  NameError: name 'midle'"
done
says 'at step25('

# A solver that fails is not killed before it has said why. Only a stalled machine needs the retries.
for attempt in 1 2 3 4 5; do
  grade 1 'echo 0; sleep 0.02; echo "my last words" >&2; exec sleep 600' --max 3
  ! grep -q '^  my last words' report || break
  [ $attempt -lt 5 ] || fail "no last words in: $(cat report)"
done
