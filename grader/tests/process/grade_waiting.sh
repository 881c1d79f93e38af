# The grader types only when a program waits, whether in a read or in poll.
. "$(dirname "$0")/grade_common.sh"
[ "$(uname)" = Linux ] || skip 'only Linux shows a wait'

# plays STATUS HABITS TEXT [OPTION...] plays the secret 1 of 1 to 3, and expects the text in the report.
plays() {
  outcome=$1 manner=$2 text=$3
  shift 3
  talk "$outcome" "high=3 $reads pauses_untyped $manner" --max 3 --secret 1 "$@"
  says "$text"
}
passes() {
  manner=$1 && shift
  both_ways plays 0 "$manner" 'PASS 1 of 1' "$@"
}

# Each of these ends with status 5 if anything is typed while it sleeps, or works.
passes pauses_after_its_guess
passes pauses_after_an_example
passes pauses_after_its_banner
passes pauses_after_the_words_of_a_question --answer 'Press Enter='
passes pauses_after_a_recap
passes pauses_behind_a_wrapper
passes reads_while_it_works
passes reads_while_it_stalls
passes reads_while_it_hands_work_on

# The time is for each turn.
passes counts_down_slowly --tries 7 --timeout 3.4
passes asks_for_two_numbers --answer low=1 --answer high=3
passes begs_pardon --typo x
both_ways plays 0 reads_twice_at_the_end 'ended when its input'
passes edits_its_line

both_ways plays 1 asks_for_a_name 'it waits at an unknown question'
both_ways plays 1 asks_in_select 'it waits at an unknown question'
both_ways plays 1 asks_in_epoll 'it waits at an unknown question'
both_ways plays 1 sleeps '--for talker.sh --timeout 6' --timeout 2
both_ways plays 1 sleeps_after_its_guess 'asleep when its 2 s ran out' --timeout 2
both_ways plays 1 hangs_after_its_count 'did not end within 2 s' --timeout 2 --strict

all_done
