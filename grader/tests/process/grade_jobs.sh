# How many games run at once. Each program leaves a file for as long as it runs, and counts those.
. "$(dirname "$0")/grade_common.sh"
[ "$(uname)" = Linux ] || skip 'only Linux shows that a program sleeps'
cores=$(getconf _NPROCESSORS_ONLN)
[ "$cores" -le 8 ] || skip 'so many cores leave too few games to add'
mkdir running

# most_at_once STATUS HABITS [OPTION...] takes on the habits before the first guess of each game.
most_at_once() {
  outcome=$1 manner=$2 && shift 2
  : >counts
  talk "$outcome" "high=15 signs_in $manner counts_the_others" --max 15 "$@"
  sort -n counts | tail -n 1
}

[ "$(most_at_once 0 'nap=0.5 naps')" -gt "$cores" ] || fail 'a sleeper gets no more games than cores'
[ "$(most_at_once 0 naps --jobs 3)" -le 3 ] || fail 'a sleeper gets more games than --jobs'
[ "$(most_at_once 0 works_first)" -le "$cores" ] ||
  fail 'a busy program gets more games than cores'

# Its first game fails again alone, so the rest are played side by side.
most_at_once 1 'naps ends_with_status_1' --jobs 4 >/dev/null
[ "$(tail -n 8 counts | sort -n | tail -n 1)" -gt 1 ] || fail 'after a real crash, games are played one at a time'
