# The manual lists every option of the grader, and every report shown is real output.
. "$(dirname "$0")/grade_common.sh"

options=$(grep '^ *{"--' "$source/grader/src/options/settings.cpp" | cut -d '"' -f 2 | names)
same "the grader's --help" "$options" "$(guess-grade --help | grep -o '^  --[a-z]*' | names)"
same "the grader's man page" "$options" "$(man_options guess-grade.1)"

save_console_blocks
mkdir build && ln -s "$(command -v homework)" build/homework
for shown in shown.*; do
  grep -q '^\$ guess-grade' "$shown" || continue
  if is_sanitized && grep -q -e ' -- guess ' "$shown"; then
    continue # a sanitized game is slow to start, and other tests grade it on small ranges
  fi
  same "$(head -n 1 "$shown")" "$(sed 1d "$shown")" "$(sed -n '1s/^\$ //p' "$shown" | sh)"
done

same 'the mended example' 'PASS 105 of 105 games' \
  "$(guess-grade --max 100 --prompt 'Is it' -- mended_homework | head -n 1 | cut -d : -f 1)"

same "the README's binary search" 'PASS 208 of 208 games' \
  "$(guess-grade --max 100 --prompt 'Is it' --cheat cheated --typo x -- readme_search | head -n 1 | cut -d : -f 1)"

# The README's games all start, and at a terminal a typo ends none of them. The grader is that
# terminal: it types the typo at each question, shows the complaint, and tells if it was asked again.
sed -n 's/^| `\(guess [^`]*\)` |.*/\1/p' "$source/README.md" >games
same 'the games worth playing' 7 "$(grep -c . games)"
while read -r game; do
  guess-grade --secret 1 --prompt 'no such words' --answer 'Enter a guess:=oops' --answer '(y)es]=oops' \
    --timeout 60 -- sh -c "$game" >report || true
  says 'but got "oops"'
  says 'it waits at an unknown question'
done <games
