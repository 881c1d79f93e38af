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
same 'a pass' 'PASS 105 of 105 games: worst 7, mean 5.80 guesses; optimum 7, 5.80
  finds, quick, ends: yes' "$(cat report)"

grade_100 1 'low=0' --jobs 1
says '  finds: no, in 1 game. Secret 1: guessed outside the range'
says 'This secret fails: 1'
grade_100 1 'high=99'
says ': never found it'
says 'This secret fails: 100'
grade_100 1 'lower() { high=$((guess - 2)); }'
says ': never found it'
says '<- ruled out by reply '
grade_100 1 'say() { echo $(($1 == 47 ? 48 : $1)); }'
says ': never found it'
says 'This secret fails: 47'
grade_100 1 'lower() { [ $guess -ne 50 ] || exit 0; high=$((guess - 1)); }'
says '  finds: no, in 49 games. Secret 1: ended too early'
says 'These secrets fail: 1 to 49'
grade_100 1 'printf "%s\n" 50 25 75 12 37 62 87; exit'
says 'FAIL 1 of 105 games passed'
says '  finds: no, in 98 games. Secret 1: ended too early'
says '  quick, ends: no, since it found fewer than half of the secrets'

verdict 'higher() { :; }' 'never found it. It was still wrong at guess 22.'
says 'and the same guess 20 more times'
verdict 'high=2001' '1001  none          <- outside the range'
verdict 'printf "Guess\033[2J\n"' 'a line was no whole number'
says '  Guess\x1b[2J'
verdict 'printf "%01025d\n" 750' 'printed a line of over 1024 bytes'
verdict 'say() { printf "$1"; }' 'end each guess with a newline, and flush it.' --timeout 0.5
verdict 'echo oops >&2; exit 3' 'Your program failed: ended with status 3.'
says '  oops'
verdict 'kill -SEGV $$' 'Your program failed: crashed (segmentation fault'
verdict 'correct() { exit 1; }' 'after the right guess, ended with status 1.'
verdict 'correct() { kill -ABRT $$; }' 'after the right guess, crashed (abort'
verdict 'correct() { echo Yay; exit; }' 'after the right guess, printed more'
says '  Yay'
verdict 'correct() { exec sleep 600 >&- 2>&-; }' 'did not end within 2 s' --timeout 2

grade 1 'high=999' --secret 1 --secret 1000 --secret 500
says 'FAIL 2 of 3 games passed'
same 'each chosen game' '1: 1000: 500:' "$(sed -n 's/^The game with the secret //p' report | xargs)"
grade 0 '' --devious 1 --devious 4
says 'PASS 2 of 2 games: worst 10, mean 10.00'
grade 0 'say() { guess=$low; echo $guess; }' --secret 40 --tries 40
same 'the replies in a chosen game' 39 "$(grep -c ' higher$' report)"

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
says ', a lie'
says ' --min -3 --max 40 --lies 2 --tries 9 --timeout 60 --seed 7 --secret '
replays

grade 1 'say() { :; }' --timeout 0.05 --jobs 9
says 'FAIL 0 of 1005 games passed; stopped after the third timeout'
says 'Since three games got stuck, 1002 others were not played to the end.'
