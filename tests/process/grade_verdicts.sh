# The grader fails each wrong solver for the right reason, and passes harmless variations.
. "$(dirname "$0")/grade_common.sh"

# grade_100 STATUS CODE [OPTION...] is a whole grading on 1 to 100.
grade_100() {
  expected=$1 code=$2
  shift 2
  grade "$expected" "high=100; $code" --max 100 "$@"
}

# 580 guesses find every secret: 1 * 1 + 2 * 2 + 3 * 4 + ... + 6 * 32 + 7 * 37.
grade_100 0 ''
same 'a pass' 'PASS 105 of 105 games: worst 7, mean 5.80 guesses; optimum 7, 5.80' "$(cat report)"

grade_100 1 'low=0' --jobs 1
grade_100 1 'high=99'
says 'Of the secrets 1 to 100, these fail: 100'
never_says 'top of the range'
grade_100 1 'lower() { high=$((guess - 2)); }'
grade_100 1 'say() { echo $(($1 == 47 ? 48 : $1)); }'
says 'these fail: 47'
grade_100 1 'lower() { [ $guess -ne 50 ] || exit 0; high=$((guess - 1)); }'
says '49 games: exited before finding the number'
says 'these fail: 1 to 49'
grade_100 1 'printf "%s\n" 50 25 75 12 37 62 87; exit'
says 'FAIL 1 of 105 games passed'

verdict 'higher() { :; }' 'It did not find the number in 10 tries.'
verdict 'high=2001' 'It guessed 1001, which is outside the range 1 to 1000.'
verdict 'printf "Guess\033[2J\n"' 'It printed "Guess\x1b[2J", which is not a whole number.'
verdict 'printf "%01025d\n" 750' 'It printed a line of over 1024 bytes'
verdict 'say() { printf "$1"; }' 'End each guess with a newline, and flush it.' --timeout 0.5
verdict 'echo oops >&2; exit 3' 'It exited with status 3 before it found the number.'
says '  oops'
verdict 'kill -SEGV $$' 'It crashed with signal 11'
verdict 'correct() { exit 1; }' 'It found the number, but then exited with status 1, not 0.'
verdict 'correct() { kill -ABRT $$; }' 'It found the number, but then crashed with signal 6'
verdict 'correct() { echo Yay; exit; }' 'It found the number, but then printed "Yay".'
verdict 'correct() { exec sleep 600 >&- 2>&-; }' 'but did not exit' --timeout 2

grade 1 'high=999' --secret 1 --secret 1000 --secret 500
says 'FAIL 2 of 3 games passed'
same 'each chosen game' '1: 1000: 500:' "$(sed -n 's/^The game with the secret //p' report | xargs)"
grade 0 '' --devious 1 --devious 4
says 'PASS 2 of 2 games: worst 10, mean 10.00'
grade 1 'higher() { :; }' --secret 750 --tries 40
same 'the replies in a chosen game' 40 "$(grep -c ' 500 -> higher ' report)"
same 'the turns of a chosen game, and one extra' 41 "$(grep -c '^  guess .* 500' report)"

for harmless in \
  'say() { printf "\n \t+00%s \r\n" $1; }' \
  'printf "\357\273\277"' \
  'say() { echo "trying $1" >&2; echo $1; }' \
  'correct() { printf " \n\n\t"; exit; }' \
  'correct() { cat; exit; }' \
  'say() { echo $1; [ $low -lt $high ] || exit 0; }' \
  'say() { [ $low -lt $high ] || { printf $1; exit; }; echo $1; }' \
  'sleep 600 &'; do
  grade 0 "high=20; $harmless" --max 20
done

same 'a bad command line' 2 "$(status_of guess-grade sh solver.sh)"
same 'a closed stdout' 2 "$(status_of sh -c 'guess-grade --secret 5 -- sh solver.sh >&-')"
same 'a closed stdin and stderr' 0 "$(status_of sh -c 'guess-grade --secret 5 -- sh solver.sh <&- 2>&-')"

# The report is the same for any number of jobs, and its last line plays the same game again.
liar='low=-3 high=40; echo "from $low" >&2'
grade 1 "$liar" --min -3 --max 40 --lies 2 --tries 9 --seed 7 --jobs 1
mv report alone
grade 1 "$liar" --min -3 --max 40 --lies 2 --tries 9 --seed 7 --jobs 9
cmp alone report
says '(a lie)'
says ' --min -3 --max 40 --lies 2 --tries 9 --seed 7 --timeout 60 --secret '
replays

grade 1 'say() { :; }' --timeout 0.05 --jobs 9
says 'FAIL 0 of 1005 games passed; stopped after the third timeout'
says '3 games: no guess in time'
