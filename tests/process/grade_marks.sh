# A mark is true, or it is left empty. The range is 1 to 12, so the typos have the secrets 2 and 11.
. "$(dirname "$0")/grade_common.sh"

# row CODE MARKS [NOTE [OPTION...]] marks one student. MARKS are the verdict, finds, quick, ends,
# count, cheat and typo. Unless its words had to be learned, it must get that verdict alone too.
row() {
  cd "$(mktemp -d "$work/XXXXXX")"
  student guess.sh "high=12; $1"
  code=$1 marks=$2 note=${3-}
  shift $(($# < 3 ? $# : 3))
  set -- --max 12 --prompt 'Is it' --count 'in {} guess' --cheat 'You cheated' --typo x --timeout 60 "$@"
  guess-grade "$@" --csv --class guess.sh -- sh {} >report || true
  same "the marks of $code" "$marks" "$(sed 1d report | cut -d , -f 2-8)"
  says "$note"
  case $(cat report) in *UNCLEAR* | *added*) return ;; esac
  same "the verdict alone on $code" "${marks%%,*}" "$(guess-grade "$@" -- sh guess.sh | head -c 4)"
}
# Some wait at an unknown question, so they are marked side by side.
beside() {
  (row "$@") &
  started="$started $!"
}
pass=PASS,yes,yes,yes,yes,yes,yes
unclear=UNCLEAR,,,,,,

beside 'echo "Think of one, for example 5, and press Enter"; hear' $pass "added --answer 'for example 5"
beside 'echo "CS 6 - Lab 3"; echo Ready; hear' $pass ',added --answer Ready='
beside 'words="Hm. I say"' $pass ",added --prompt 'I say'"
beside 'echo Ready; hear; words="I say"' $pass ",added --answer Ready= / added --prompt 'I say'"
beside 'ask() { [ $low -le $high ] || { echo You cheated; exit; }; printf "Is $1 too high, too low or right? "; }
  h() { high=$((guess - 1)) turns=$((turns + 1)); }; l() { low=$((guess + 1)) turns=$((turns + 1)); }
  y() { echo "Got it in $((turns + 1)) guesses. My score is 3"; exit; }' $pass "added --prompt 'Is {} too'"
states='middle() { [ $low -lt $high ] || { echo "So it is $low, in $((turns + 1)) guesses"; leave; }; }'
beside "$states"'; leave() { exit; }' $pass "added --prompt 'So it is'"
beside "$states"'; leave() { echo Press Enter to exit; hear; exit; }' $pass
beside "$states"'; leave() { echo "Play again?"; hear; [ "$reply" != y ] || exec sh guess.sh; exit; }' $pass
beside 'until [ "$reply" = 1 ]; do printf "Type 1 or 2: "; hear; done' $unclear \
  "question: \"\"Type 1 or 2:\"\" / If that is a guess, add: --prompt or / To answer, put a reply after the =: --answer"
beside 'middle() { [ $turns -ne 2 ] || { printf "Sure? "; hear; }; }' $unclear "--answer 'Sure?='"
beside 'words="I say"; h() { low=$((guess + 1)); }; l() { high=$((guess - 1)); }' $unclear "add: --prompt 'I say'"
beside 'sleep 600' FAIL,no,no,no,no,no,no 'no guess in time' --timeout 0.3
beside 'y() { echo "in $turns guesses"; sleep 600; }' FAIL,yes,yes,no,yes,yes,yes 'never exited' --timeout 1

row 'low=0' $pass 'a guess outside the range was forgiven: 0'
row 'ask() { [ $((turns += 1)) -le 20 ] || { echo You cheated; exit; }; printf "Is it $1? "; }' $pass
row 'menu() { printf "Play (1) or leave? "; hear; [ "$reply" = 1 ] || exit 0; }; menu
  y() { echo "in $turns guesses"; menu; low=1 high=12; }' $pass 'ended when it got n' --answer 'or leave?=1'

loses_finds=FAIL,no,yes,yes,yes,yes,yes
row 'high=11' $loses_finds
row 'middle() { [ $low -lt $high ] || { echo You cheated; exit; }; }' $loses_finds
for last_words in 'I give up' 'Your number is $((low - 1))'; do
  row 'middle() { echo "Range is now $low to $high"; [ $low -lt $high ] || { echo "'"$last_words"'"; exit; }; }' \
    $loses_finds 'exited before finding the number'
done
row 'middle() { guess=$low; }' FAIL,yes,no,yes,yes,yes,yes ',12,out of tries'
row 'y() { echo "in $turns guesses"; exit 42; }' FAIL,yes,yes,no,yes,yes,yes
row 'y() { echo "Got it in $turns guesses"; hear; }' FAIL,yes,yes,no,yes,yes,yes 'asked again'
row 'turns=1' FAIL,yes,yes,yes,no,yes,yes 'a wrong count'
row 'ask() { [ $low -le $high ] || exit; turns=$((turns + 1)); printf "Is it $1? "; }' FAIL,yes,yes,yes,yes,no,yes
row 'middle() { [ $low -lt $high ] || { echo "Is it $low, in $((turns + 1)) guesses"; kill -SEGV $$; }; }' \
  FAIL,yes,yes,no,yes,no,yes
row 'x() { low=1 high=12; }' FAIL,yes,yes,yes,yes,yes,no 'typo: lost its place'
row 'x() { l; }' FAIL,yes,yes,yes,yes,yes,no
row 'x() { h; }' FAIL,yes,yes,yes,yes,yes,no
row 'l() { exit; }' FAIL,no,no,no,no,no,no # it finds only 3 of the 12
row 'yes' FAIL,no,no,no,no,no,no 'endless output'

row 'echo Hello; exit' $unclear 'its last line is ""Hello""'
whole_word='y() { echo "in $turns guesses"; until [ "$reply" = no ]; do printf "Play again? (yes/no) "; hear; done; exit; }'
row "$whole_word" UNCLEAR,yes,yes,,yes,yes,yes "--answer 'Play again? (yes/no)='"
row "$whole_word; turns=1" FAIL,yes,yes,,no,yes,yes
row "$whole_word" $pass '' --answer 'Play again?=no'
all_done
