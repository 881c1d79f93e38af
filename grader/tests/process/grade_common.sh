# Sourced by the tests of the grader's reports. Each leaves the latest one in the file "report".
source=$(cd "$(dirname "$0")/../../.." && pwd)
. "$source/tests/process/common.sh"
programs=$source/grader/tests/programs
cp "$programs/solver.sh" "$programs/talker.sh" .

# run_grader STATUS ARGUMENT...
run_grader() {
  expected=$1 && shift
  guess-grade --timeout 60 "$@" >report && status=0 || status=$?
  [ "$status" = "$expected" ] || fail "status $status for: $*: $(cat report)"
}

# grade STATUS CODE [OPTION...] grades solver.sh as CODE changes it.
grade() {
  expected=$1 code=$2
  shift 2
  run_grader "$expected" "$@" -- sh solver.sh "$code"
}

# talk STATUS CODE [OPTION...] grades talker.sh as CODE changes it.
talk() {
  expected=$1 code=$2
  shift 2
  run_grader "$expected" --max 100 --prompt 'Is it' "$@" -- sh talker.sh "$code"
}

# student FILE CODE writes a whole submission: talker.sh with a count, a check for cheating and
# patience with the typo x, as CODE changes it.
student() {
  {
    echo 'turns=0 words="Is it"; x() { :; }; middle() { :; }
      ask() { [ $low -le $high ] || { echo You cheated; exit; }; middle; turns=$((turns + 1)); printf "$words $guess? "; }
      y() { echo "Got it in $turns guesses."; exit; }'
    printf '%s\n' "$2"
  } >code
  sed '/^eval/{r code
d;}' "$work/talker.sh" >"$1"
}

says() { grep -q -F -e "$1" report || fail "no '$1' in: $(cat report)"; }
never_says() { ! grep -q -F -e "$1" report || fail "'$1' in: $(cat report)"; }

# verdict CODE SENTENCE [OPTION...] expects the game with the secret 750 to fail so.
verdict() {
  code=$1 sentence=$2
  shift 2
  grade 1 "$code" --secret 750 "$@"
  says "$sentence"
}

# The report's last line must play the game that it shows, to the same end.
replays() {
  sed -n 's/^Replay: //p' report | { sh || true; } >again
  same 'the replay' "$(sed -n -E '/^(The|A) game /,$p' report | uniq)" "$(sed '1,/^$/d' again | uniq)"
}

# both_ways FUNCTION [ARGUMENT...] runs a test twice, with $get as code for talker.sh. It defines
# "get", which reads a line: first as most programs do, and then after a wait in poll, as Node does.
# Such tests mostly sleep, so they run side by side, until all_done.
started=
both_ways() {
  for wait in : await_input; do
    # shellcheck disable=SC2034 # the test uses it
    get="wait=$wait; get() { $wait; read -r \"\$1\"; }; hear() { get reply || exit 9; }"
    folder=$(mktemp -d "$work/XXXXXX") && cp talker.sh "$folder"
    (cd "$folder" && "$@") &
    started="$started $!"
  done
}
all_done() {
  for test in $started; do wait "$test"; done
  started=
}
