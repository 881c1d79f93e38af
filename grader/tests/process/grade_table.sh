# A class's table has short rows, and its advice stands below it, ready to paste.
. "$(dirname "$0")/grade_common.sh"

student ann.sh high=7
student bo.sh 'high=6'
student cy.sh 'high=7 takes_b_s_and_r'
student di.sh 'high=7 has_a_syntax_error'
mark() {
  outcome=$1 && shift
  run_grader "$outcome" --max 7 --prompt 'Is it' "$@" --class ann.sh bo.sh cy.sh di.sh -- sh {}
}

mark 1 --count 'in {} guess'
same 'the table' 'submission  verdict  finds  quick  ends  count  worst  note
ann.sh      PASS     yes    yes    yes   yes    3
bo.sh       FAIL     no     yes    yes   yes    3      misses 7: exited before finding the number
cy.sh       UNCLEAR                                    may take other replies
di.sh       FAIL     no     no     no    no            failed before its first guess
4 submissions, 1 PASS, 2 FAIL, 1 UNCLEAR' "$(sed '/^$/,$d' report)"
same 'the options below it' '  --for cy.sh --replies HIGH,LOW,RIGHT
  --for cy.sh --strict' "$(grep -e --for report)"
says 'SyntaxError: invalid syntax'
never_says sample

# An offer that is pasted unfilled settles nothing, and is not named twice.
mark 1 --for cy.sh --replies HIGH,LOW,RIGHT
says 'cy.sh       UNCLEAR'
mark 1 --csv --for cy.sh --replies HIGH,LOW,RIGHT --timeout 9
same 'the offers of --replies' 1 "$(grep -o -e --replies report | grep -c .)"
says 'given --timeout 9 / '

# One student's option can ask for a column.
mark 1 --for ann.sh --cheat cheated
says 'submission  verdict  finds  quick  ends  cheat  worst  note'

mark 1 --games 4
same 'the rows of a sample' 4 "$(grep -c '^[a-z]*\.sh  .*  sample, not for recording' report)"
same 'the rows of over 100 columns' '' "$(awk 'length > 100' report)"
says ' UNCLEAR: only a sample of the games, not for recording'
mark 1 --games 4 --csv
says 'submission,verdict,finds,quick,ends,count,cheat,typo,worst,note'
says 'ann.sh,PASS,yes,yes,yes,,,,3,"sample, not for recording"'
mark 1 --games 12
never_says sample
