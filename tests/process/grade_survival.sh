# No solver can hang the grader, make it grow or outlive it.
. "$(dirname "$0")/common.sh"
cp "$source/tests/process/solver.sh" .

# ends_as KIND CODE [OPTION...]
ends_as() {
  kind=$1 code=$2
  shift 2
  guess-grade --secret 750 --timeout 0.3 "$@" -- sh solver.sh "$code" >report || true
  grep -q -F -e "$kind" report || fail "no '$kind' for '$code' in: $(cat report)"
}

# A build with sanitizers cannot even start under a limit on memory.
# shellcheck disable=SC3045 # where a shell has no ulimit -v, the floods run without it
if (ulimit -v 100000 && guess-grade --version) >/dev/null 2>&1; then
  ulimit -v 100000
fi
ends_as 'over the limit' 'exec cat /dev/zero' --timeout 60
ends_as 'no guess in time' 'exec yes ""'
ends_as 'no guess in time' 'exec cat /dev/zero >&2'
ends_as 'no guess in time' 'exec yes 1' --tries 1000000000000
ends_as 'no guess in time' 'exec yes 1 <&-' --tries 1000000000000
ends_as 'no guess in time' 'exec sleep 600 <&- >&- 2>&-'
ends_as 'never exited' 'correct() { exec yes ""; }' --timeout 2
ends_as 'output after' 'correct() { exec yes; }' --timeout 60
ends_as 'PASS' 'head -c 1000000 /dev/zero >&2' --timeout 60
ends_as 'PASS' 'cat /dev/zero >&2 &' --timeout 60
talker_ends_as() { ends_as "$@" --prompt 'Is it'; }
talker_ends_as 'no guess in time' 'exec cat /dev/zero' --timeout 1
talker_ends_as 'no guess in time' 'exec yes "Is it"'
talker_ends_as 'no guess in time' 'exec yes "Is it 1?"' --tries 1000000000000
talker_ends_as 'no guess in time' 'exec sleep 600 <&- >&- 2>&-'
talker_ends_as 'outside the range' 'printf "Is it "; yes 1 | tr -d "\n"' --timeout 60
talker_ends_as 'never exited' 'echo "Is it 750?"; exec yes' --timeout 1

# Every descendant of the solver inherits descriptor 9, so its reader ends only when they all have.
child='sleep 600 & echo >>started'
[ "$(uname)" != Linux ] || child="setsid sh -c 'sleep 600 & sleep 600' & $child"
guess-grade --max 20 --timeout 60 -- sh solver.sh "high=20; $child" 9>&1 | cat >report
grep -q PASS report || fail "a solver with children: $(cat report)"
guess-grade --secret 5 --prompt 'Is it' --timeout 60 -- sh -c "trap '' HUP; $child; echo Is it 5" 9>&1 | cat >report
grep -q PASS report || fail "a talking program with children: $(cat report)"

# The shell's own children are no strays, although exec hands them to the grader.
sh -c 'sleep 600 >&- 2>&- & echo $! >inherited; exec guess-grade --secret 5 --timeout 60 -- sh solver.sh' >report
kill "$(cat inherited)" || fail 'the grader killed a child of the shell'

# Each of these solvers hangs up on the grader, which only nohup lets it survive.
hang_up() { "$@" guess-grade --max 3 --timeout 60 -- sh solver.sh 'high=3; kill -HUP $PPID'; }
same 'a hangup under nohup' 0 "$(status_of hang_up nohup)"
if [ "$(status_of sh -c 'kill -HUP $$')" -ne 0 ]; then # these tests may be under nohup themselves
  same 'a hangup' HUP "$(kill -l "$(status_of hang_up)")"
fi

for signal in INT TERM; do
  rm started
  (until [ -s started ]; do sleep 0.05; done && kill -$signal "$(cat grader)") &
  { sh -c 'echo $$ >grader && exec "$@"' sh guess-grade --timeout 600 -- sh solver.sh "$child; wait" 9>&1 ||
    kill -l $?; } 2>/dev/null | cat >report
  same "the grader's end after SIG$signal" $signal "$(cat report)"
done
