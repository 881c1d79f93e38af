# Sourced by the tests of the grader's reports. Each leaves the latest one in the file "report".
# shellcheck disable=SC2154 # helpers.sh sets $work
source=$(cd "$(dirname "$0")/../../.." && pwd)
. "$source/tests/process/common.sh"
programs=$source/grader/tests/programs
cp "$programs/solver.sh" "$programs/talker.sh" .
cp -R "$programs/habits" .
export HABITS="$PWD/habits"

# run_grader STATUS ARGUMENT...
run_grader() {
  expected=$1 && shift
  guess-grade --timeout 60 "$@" >report && status=0 || status=$?
  [ "$status" = "$expected" ] || fail "status $status for: $*: $(cat report)"
}

# grade STATUS HABITS [OPTION...] grades solver.sh with those habits.
grade() {
  expected=$1 habits=$2
  shift 2
  run_grader "$expected" "$@" -- sh solver.sh "$habits"
}

# talk STATUS HABITS [OPTION...] grades talker.sh with those habits.
talk() {
  expected=$1 habits=$2
  shift 2
  run_grader "$expected" --max 100 --prompt 'Is it' "$@" -- sh talker.sh "$habits"
}

# student FILE HABITS writes a whole submission: talker.sh as it follows the sheet, with those too.
student() { { echo "set -- 'follows_the_sheet $2'" && cat "$work/talker.sh"; } >"$1"; }

# code_after TEXT prints the first block of code that follows those words on the teacher's page.
code_after() {
  awk -v text="$1" 'index($0, text) { found = 1 }
    found && /^```/ { if (inside) exit; inside = 1; next }
    inside' "$source/docs/grading.md"
}

says() { grep -q -F -e "$1" report || fail "no '$1' in: $(cat report)"; }
never_says() { ! grep -q -F -e "$1" report || fail "'$1' in: $(cat report)"; }

# verdict HABITS SENTENCE [OPTION...] expects the game with the secret 750 to fail so.
verdict() {
  habits=$1 sentence=$2
  shift 2
  grade 1 "$habits" --secret 750 "$@"
  says "$sentence"
}

# The report's last line must play the game that it shows, to the same end.
replays() {
  sed -n 's/^Replay: //p' report | { sh || true; } >again
  same 'the replay' "$(sed -n -E 's/^Replay: sh -c .* && /Replay: /; /^(The|A) game /,$p' report | uniq)" \
    "$(sed '1,/^$/d' again | uniq)"
}

# both_ways FUNCTION [ARGUMENT...] runs a test twice, with $reads as a habit for talker.sh: first it
# reads as most programs do, and then after a wait in poll, as Node does.
# Such tests mostly sleep, so they run side by side, until all_done.
started=
both_ways() {
  # shellcheck disable=SC2034 # the test uses it
  for reads in reads_at_once polls_first; do
    folder=$(mktemp -d "$work/XXXXXX") && cp talker.sh "$folder"
    (cd "$folder" && "$@") &
    started="$started $!"
  done
}
# Waits for the rest after a failure too, or they would fail for want of their folders.
all_done() {
  failures=0
  for test in $started; do wait "$test" || failures=$((failures + 1)); done
  started=
  same 'failed cases' 0 "$failures"
}
