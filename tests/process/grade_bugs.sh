# The report on each common bug shows enough to find it, on one screen.
. "$(dirname "$0")/grade_common.sh"

# bug CODE [OPTION...]
bug() {
  talk 1 "$@"
  [ "$(wc -l <report)" -le 24 ] || fail "over 24 rows: $(cat report)"
  ! grep -v '^Replay: ' report | grep '.\{81\}' || fail "over 80 columns: $(cat report)"
}

bug 'l() { low=$guess; }; h() { high=$guess; }'
says '  guess 2:  75 -> l (too low)   76 to 100 left'
says '  guess 7:  99 -> l (too low)   only 100 left'
says '  guess 8:  99 (too low)        only 100 left (extra)'
says 'it repeats 99.'
never_says 'can settle'

bug 'ask() { guess=$low; printf "Is it $guess? "; }'
says 'FAIL 7 of 105 games passed'
says 'it finds it, but needs 8.'
says 'Guess 1 left 99 numbers'
bug 'ask() { guess=$high; printf "Is it $guess? "; }'
says 'it finds it, but needs 100.'

# Nothing that it does in the extra turns counts, and a hang there does not take its whole minute.
for then in 'exit 3' 'exec sleep 600' 'kill -SEGV $$'; do
  bug "ask() { guess=\$low; [ \$low -le 7 ] || $then; printf \"Is it \$guess? \"; }" --games 2
  same "the score with '$then'" 'FAIL 1 of 2 sampled games passed 1 game: out of tries' "$(head -n 2 report | xargs)"
done
says 'Played on, it crashed with signal 11'

bug 'h() { low=$((guess + 1)); }; l() { high=$((guess - 1)); }' --games 1
says '50 -> h (too high)'
says_in_words 'It may treat "too high" as "too low", or it may want other --replies'
bug 'ask() { printf "Is it 50? "; }' --games 1
says_in_words 'It may work out its guess only once'
bug 'ask() { guess=$(((high - low) / 2)); printf "Is it $guess? "; }'
says 'It may work out the middle wrongly: that of 2 to 3 is 2.'
never_says --min
bug 'low=0' --games 1
says 'or it may need --min 0'
bug 'low=0 high=127' --games 2
says 'Its bounds may start too high or move too far, or it may need another --max'
bug 'ask() { [ $low -lt $high ] || exit 0; printf "Is it $1? "; }' --games 2
says 'Its loop may end as soon as its two bounds are equal.'
bug 'exec yes ""' --secret 1 --timeout 0.2
says 'while it was still printing'
says 'It printed only empty lines.'

# offers OPTION CODE expects the option in the report, and a pass once it is pasted into a shell.
offers() {
  wanted=$1 manner=$2
  bug "$manner" --secret 100 --timeout 0.4
  same "the offer for $manner" "$wanted" "$(sed -n 's/^  --/--/p' report)"
  eval "talk 0 \"\$manner\" --secret 100 --secret 7 $wanted"
}
offers "--prompt 'Your number is'" 'ask() { [ $low -lt $high ] || { echo "Ha! Your number is $1!"; echo Bye; exit; }; printf "Is it $1? "; }'
offers "--prompt 'I'\\''d say'" "ask() { echo \"I'd say \$1.\"; printf 'Type 1 letter: '; }"
offers "--prompt 'Try #{}: {}'" 'ask() { printf "Try #$((turn += 1)): $1? "; }'
offers "--prompt '{}, right?'" 'ask() { printf "$1, right? "; }'
offers "--prompt \"\$(printf '\$(x)\\377')\"" 'ask() { printf "{}\$(x)\001\377 $1? "; }'
offers '--answer low=1' 'printf "== low = "; read -r low'
offers "--answer 'Press Enter.='" 'echo "Hello. Press Enter."; hear'
offers "--answer 'Play again? (y/n)=n'" 'y() { printf "Got $guess. Play again? (y/n) "; hear; [ $reply = n ]; exit; }'

bug 'big=9223372036854775807; ask() { echo "Is it $big?"; big=$((big - 1)); }' --tries 3 --games 1
says 'is outside the range.'
says 'another --max'
