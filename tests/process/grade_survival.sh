# No solver can hang the grader, make it grow or outlive it.
. "$(dirname "$0")/common.sh"
cp "$source/tests/process/solver.sh" .

# ends_as KIND CODE [OPTION...]
ends_as() {
  kind=$1 code=$2
  shift 2
  (limit_memory && exec guess-grade --csv --secret 750 --timeout 0.3 "$@" -- sh solver.sh "$code") >report || true
  grep -q -F -e "$kind" report || fail "no '$kind' for '$code' in: $(cat report)"
}

# A build with sanitizers cannot even start under a limit on memory.
# shellcheck disable=SC3045 # where a shell has no ulimit -v, the floods run without it
if (ulimit -v 100000 && guess-grade --version) >/dev/null 2>&1; then
  limit_memory() { ulimit -v 100000; }
else
  limit_memory() { :; }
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
talker_ends_as 'no guess in time' 'exec cat /dev/zero' --timeout 60
talker_ends_as 'no guess in time' 'exec yes "Is it"'
talker_ends_as 'no guess in time' 'exec yes "Is it 1?"' --tries 1000000000000
talker_ends_as 'no guess in time' 'exec sleep 600 <&- >&- 2>&-'
talker_ends_as 'outside the range' 'printf "Is it %0999d" 0 | tr 0 1; read -r reply' --timeout 60
talker_ends_as 'never exited' 'echo "Is it 750?"; read -r reply; exec yes' --timeout 60
talker_ends_as 'no guess in time' 'exec yes "Name?"' --answer "Name?=$(printf %0200d 0)"
talker_ends_as 'no guess in time' 'while echo "Name?"; do read -r name; done' --answer 'Name?=Ann'
talker_ends_as 'no guess in time' 'yes 1 | tr -d "\n"' --prompt '{} it is'

# It prints far more lines than a terminal could hold ends of input.
talker_ends_as 'PASS' 'echo "Is it 750?"; read -r reply; for line in $(seq 30000); do echo Bye; done; exit' --timeout 60

# Every descendant of the solver inherits descriptor 9, so its reader ends only when they all have.
child='sleep 600 & echo >>started'
guess-grade --max 20 --timeout 60 -- sh solver.sh "high=20; $child" 9>&1 | cat >report
grep -q PASS report || fail "a solver with children: $(cat report)"
guess-grade --secret 5 --prompt 'Is it' --timeout 60 -- sh -c "trap '' HUP; $child; echo Is it 5" 9>&1 | cat >report
grep -q PASS report || fail "a talking program with children: $(cat report)"

# Each of these solvers hangs up on the grader, which only nohup lets it survive.
hang_up() { "$@" guess-grade --max 3 --timeout 60 -- sh solver.sh 'high=3; kill -HUP $PPID'; }
same 'a hangup under nohup' 0 "$(status_of hang_up nohup)"
if [ "$(status_of sh -c 'kill -HUP $$')" -ne 0 ]; then # these tests may be under nohup themselves
  same 'a hangup' HUP "$(kill -l "$(status_of hang_up)")"
fi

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

# Only some accounts may start a process as number 1, which no signal of its own can end.
if unshare --user --pid --fork true 2>/dev/null; then
  unshare --user --pid --fork guess-grade --max 3 --timeout 60 -- sh solver.sh 'high=3; kill -TERM 1; sleep 600' \
    >report && status=0 || status=$?
  same 'SIGTERM to process 1' '143: ' "$status: $(cat report)"
fi
# Each game leaves an orphan, and counts the zombies. One or two may still be on their way.
as_first='unshare --user --map-root-user --pid --fork --mount-proc'
if $as_first true 2>/dev/null; then
  $as_first guess-grade --max 15 --jobs 1 --timeout 60 -- \
    sh solver.sh 'high=15; sleep 600 & cat /proc/[0-9]*/stat 2>&- | grep -c ") Z " >zombies' >report
  [ "$(cat zombies)" -lt 10 ] || fail "$(cat zombies) zombies after 19 games"
fi

# The report is larger than a pipe. Its reader takes the first byte, and no more until the grader is gone.
for signal in INT TERM; do
  rm -f gone
  { sh -c 'echo $$ >grader && exec "$@"' sh guess-grade --secret 5 -- sh -c 'exit 1' "$(seq 20000)" ||
    kill -l $? >gone; } 2>/dev/null |
    { head -c 1 >/dev/null && kill -$signal "$(cat grader)" && until [ -s gone ]; do sleep 0.02; done; }
  same "SIG$signal during the report" $signal "$(cat gone)"
done

if [ "$(uname)" = Linux ]; then
  guess-grade --secret 5 -- grep SigBlk /proc/self/status >report || true
  grep -q 'SigBlk:\\x090*$' report || fail "a solver has blocked signals: $(cat report)"
fi
