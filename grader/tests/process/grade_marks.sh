# A real process gets the same verdict alone as in a class. The range is 1 to 7.
. "$(dirname "$0")/grade_common.sh"

# row CODE MARKS [NOTE [OPTION...]] marks one student. MARKS are the verdict, finds, quick, ends,
# count, cheat and typo.
row() {
  cd "$(mktemp -d "$work/XXXXXX")"
  student guess.sh "high=7; $1"
  code=$1 marks=$2 note=${3-}
  shift $(($# < 3 ? $# : 3))
  set -- --max 7 --prompt 'Is it' --count 'in {} guess' --cheat 'You cheated' --typo x --timeout 60 "$@"
  guess-grade "$@" --csv --reports . --class guess.sh -- sh {} >report || true
  same "the marks of $code" "$marks" "$(sed 1d report | cut -d , -f 2-8)"
  says "$note"
  guess-grade "$@" -- sh ./guess.sh >report && status=0 || status=$?
  same "the report alone on $code" "$(cat guess.sh.txt)" "$(cat report)"
  same "the status alone on $code" "$([ "${marks%%,*}" = PASS ] && echo 0 || echo 1)" "$status"
  [ "$status" = 0 ] || replays
}
# They mostly wait, so they are marked side by side.
beside() {
  (row "$@") &
  started="$started $!"
}

beside 'echo Ready; hear; words="I say"' PASS,yes,yes,yes,yes,yes,yes ",added --answer Ready= / added --prompt 'I say'" --timeout 1
beside 'words="I say"; turns=1' FAIL,yes,yes,yes,no,yes,yes "a wrong count of the guesses / added" --timeout 1
beside 'printf "Age? "; hear; [ -n "$reply" ] || exit 1' UNCLEAR,,,,,, "--answer 'Age?='" --timeout 1
beside 'sleep 600' UNCLEAR,,,,,, 'add: --for guess.sh --timeout 0.9' --timeout 0.3
beside 'y() { echo "in $turns guesses"; sleep 600; }' FAIL,yes,yes,no,yes,yes,yes 'never exited' --timeout 1
beside 'yes' FAIL,no,no,no,no,no,no 'endless output'
beside 'ask() { [ $low -le $high ] || yes You cheated; turns=$((turns + 1)); printf "Is it $1? "; }' FAIL,yes,yes,yes,yes,no,yes
all_done
