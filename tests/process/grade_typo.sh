# With --typo, a program must ask again after a bad reply, in whatever words.
. "$(dirname "$0")/grade_common.sh"

# typo STATUS CODE TEXT [OPTION...] plays both games on 1 to 3. The typo calls the function x.
typo() {
  outcome=$1 manner=$2 text=$3
  shift 3
  talk "$outcome" "high=3; $get; $manner" --max 3 --typo x --secret 1 --secret 3 --timeout 1 "$@"
  says "$text"
}
reads_again='x() { hear; "$reply"; }'
both_ways typo 0 'x() { echo Sorry.; }' '2 -> x (a typo)'
both_ways typo 0 'x() { echo Sorry.; sleep 0.7; }' 'guess 2:  2 -> h'
both_ways typo 0 'x() { printf "Please type h, l or y: "; hear; "$reply"; }' 'then:     2 -> h (too high)'
both_ways typo 0 "$reads_again" 'PASS 2 of 2'
both_ways typo 0 'x() { until printf "Type h or l and press Enter: "; hear; [ -n "$reply" ]; do :; done; "$reply"; }' \
  'PASS 2 of 2' --answer 'Press Enter='
both_ways typo 0 "$reads_again"'; n() { printf "High or low? "; hear; "$reply"; }' 'PASS 2 of 2' \
  --replies n,n,y --answer 'High or low?=h|l'
all_done
both_ways typo 1 'x() { l; }' 'Its else may take that for "too low".'
both_ways typo 1 'x() { h; }' 'Games that fail: the secret 3 with a typo'
both_ways typo 1 'x() { y; }' '2 games: exited before'
both_ways typo 1 'x() { kill -SEGV $$; }' '2 games: crashed before'
all_done

# 17 guesses find every secret of 1 to 7, and the two games change neither figure.
ours() { run_grader "$1" --max 7 --prompt 'Is it' --typo "$2" --cheat cheating ${4+"$4"} -- guess --reverse --max 7 "$3"; }
ours 0 x --forgiving
same 'a pass' 'PASS 16 of 16 games: worst 3, mean 2.43 guesses; optimum 3, 2.43' "$(cat report)"
ours 0 '' --forgiving --csv
says 'PASS,16,0,0,no,3,2.43,,'
ours 1 x --seed=1
says 'FAIL 14 of 16 games passed'
says 'a typo in place of the first reply'
says ' --typo x '
replays
talk 1 'l() { low=$guess; }' --typo x --games 5
never_says --typo
