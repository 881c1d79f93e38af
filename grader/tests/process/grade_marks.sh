# A real process gets the same verdict alone as in a class. The range is 1 to 7.
. "$(dirname "$0")/grade_common.sh"

# row HABITS MARKS [NOTE [OPTION...]] marks one student. MARKS are the verdict, finds, quick, ends,
# count, cheat and typo.
row() {
  cd "$(mktemp -d "$work/XXXXXX")"
  student guess.sh "high=7 $1"
  habits=$1 marks=$2 note=${3-}
  shift $(($# < 3 ? $# : 3))
  set -- --max 7 --prompt 'Is it' --count 'in {} guess' --cheat 'You cheated' --typo x --timeout 60 "$@"
  guess-grade "$@" --csv --reports . --class guess.sh -- sh {} >report || true
  same "the marks of $habits" "$marks" "$(sed 1d report | cut -d , -f 2-8)"
  says "$note"
  guess-grade "$@" -- sh ./guess.sh >report && status=0 || status=$?
  same "the report alone on $habits" "$(cat guess.sh.txt)" "$(cat report)"
  same "the status alone on $habits" "$([ "${marks%%,*}" = PASS ] && echo 0 || echo 1)" "$status"
  [ "$status" = 0 ] || replays
}
# They mostly wait, so they are marked side by side.
beside() {
  (row "$@") &
  started="$started $!"
}

beside 'asks_for_enter has_own_words' PASS,yes,yes,yes,yes,yes,yes ",added --answer Ready= / added --prompt 'I say'" --timeout 1
beside 'has_own_words turns=1' FAIL,yes,yes,yes,no,yes,yes "a wrong count of the guesses / added" --timeout 1
beside asks_for_an_age UNCLEAR,,,,,, "--answer 'Age?='" --timeout 1
beside sleeps UNCLEAR,,,,,, 'add: --for guess.sh --timeout 0.9' --timeout 0.3
beside sleeps FAIL,no,no,no,no,no,no 'given --timeout 0.3 --strict' --for guess.sh --timeout 0.3 --strict
beside hangs_after_its_count FAIL,yes,yes,no,yes,yes,yes 'never exited' --timeout 1
beside floods FAIL,no,no,no,no,no,no 'endless output'
beside accuses_for_ever FAIL,yes,yes,yes,yes,no,yes
all_done
