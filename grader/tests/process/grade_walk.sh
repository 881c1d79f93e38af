# With lies, the grader walks the solver's whole game tree, so that a pass is a proof.
. "$(dirname "$0")/grade_common.sh"

# walk STATUS MAX LIES TRIES [OPTION...] grades the default guesser.
walk() {
  expected=$1 max=$2 lies=$3 tries=$4
  shift 4
  run_grader "$expected" --max "$max" --lies "$lies" --tries "$tries" "$@" -- \
    guess --reverse --bot --max "$max" --lies "$lies"
}

# With this seed it passes each usual game in 8 tries, but one run of hints forces a ninth guess.
walk 1 15 2 8 --jobs 1 --seed 2
mv report alone
walk 1 15 2 8 --jobs 7 --seed 2
cmp alone report
says ' --hints '
says 'A game whose replies fit the secret '
never_says 'secrets fail'
replays
walk 1 15 2 8 --hints higher,lower,higher,lower,higher,higher,higher,higher

walk 0 15 2 9
says ' games: worst 9, '
never_says sampled
never_says random

# --games is the walk's limit too, and one game short of the whole tree is no proof.
walk 0 7 1 6
all=$(cut -d ' ' -f 2 report) worst=$(sed -n 's/.*: worst \([0-9]*\),.*/\1/p' report)
[ "$all" -gt 13 ] || fail 'the walk adds under two games to the 7 secrets and 5 devious ones'
walk 0 7 1 6 --games "$all"
says "PASS $all of $all games"
walk 0 7 1 6 --games $((all - 1))
says "of $((all - 1)) sampled games"

# A first guess outside the range uses a try, and the same tree lies behind it.
run_grader 0 --max 7 --lies 1 --tries 7 --prompt 'Is it' -- sh "$programs/strays_first.sh" guess --reverse --max 7 --lies 1
says "PASS $all of $all games: worst $((worst + 1)), "

fickle=$programs/opens_by_turns.sh
run_grader 0 --max 7 --tries 4 --jobs 1 -- sh "$fickle" guess --reverse --bot --max 7
same 'the third line' 'The same replies led to different guesses, so this pass is no proof.' "$(sed -n 3p report)"
says 'PASS 12 of 12 games'
run_grader 0 --csv --max 7 --tries 4 --jobs 1 -- sh "$fickle" guess --reverse --bot --max 7
says ',a random solver: this is no proof,'
run_grader 1 --max 7 --jobs 1 -- sh "$fickle" guess --reverse --bot --max 7
says 'a replay can differ'
never_says 'secrets fail'
never_says 'secret fails'
run_grader 0 --max 7 --lies 1 --tries 20 --jobs 1 -- sh "$fickle" guess --reverse --bot --max 7 --lies 1
says 'PASS 12 of 12 sampled games'
says 'led to different guesses'
