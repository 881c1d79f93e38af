# --csv prints one row that is safe to open in a spreadsheet, whatever the solver does or is called.
. "$(dirname "$0")/grade_common.sh"

row_is() { same 'the row' "$1" "$(cat report)"; }

grade 0 high=12 --csv --max 12
row_is 'PASS,17,0,0,no,4,3.08,,sh solver.sh high=12'
run_grader 0 --csv --games 3 -- sh solver.sh
row_is 'PASS,3,0,0,yes,10,6.67,,sh solver.sh' # 9, 10 and 1 guesses

talk 0 asks_with_separators --csv --secret 50
says 'PASS,1,0,0,no,1,1.00,ended when it got n: So\x2c \x22more\x22\x3b=1?,'

# The first failure, on the secret 1, is not of the commonest kind.
habits='high=9 ends_badly_in_two_ways'
grade 1 "$habits" --csv --max 9 --games 10
row_is "FAIL,5,5,0,yes,,,a bad status after finding the number / output after finding the number,sh solver.sh '$habits'"
run_grader 1 --csv --max 9 --timeout 0.05 -- sleep 600
row_is 'FAIL,0,3,11,no,,,no guess in time,sleep 600'

# error_row CELL WORD... expects this last cell for a command that cannot be started.
error_row() {
  cell=$1 && shift
  guess-grade --csv --max 9 -- "$@" >report 2>message && status=0 || status=$?
  same 'the status' 2 "$status"
  row_is "ERROR,0,0,14,no,,,could not be started,$cell"
  grep -q 'cannot start' message || fail 'no cause on stderr'
}
error_row ./missing ./missing
error_row '"./a,b"' ./a,b
error_row "\"'./\"\"a\"\"' b\"" './"a"' b
for sign in = + - @; do
  error_row "''${sign}A1 x" "${sign}A1" x
done
error_row "'=SUM(A1)'" '=SUM(A1)'
error_row "./run 'x;''=1+1;.py'" ./run 'x;=1+1;.py'

# Any sh reads the command back.
odd=$(printf '\t=A1;+\r\033\377')
run_grader 1 --csv --secret 1 -- sh -c 'printf %s "$0" >word' "$odd"
rm word
cut -d , -f 9- report | sed 's/^"//; s/"$//; s/""/"/g' | sh
same 'the word' "$odd" "$(cat word)"
