# The manual and the completions list every option and strategy, and every game shown is real output.
. "$(dirname "$0")/common.sh"

names() { grep -o -e '--[a-z][a-z]*' | sort -u; }
man_options() { grep -o '^\.It Fl.* -[a-z]*' "$source/docs/$1" | sed 's/ -/ --/' | names; }
options=$(grep '^ *{"--' "$source/src/cli/options.cpp" | cut -d '"' -f 2 | names)
[ -n "$options" ] || fail 'found no table of options'

same '--help' "$options" "$(guess --help | grep -o '^  --[a-z]*' | names)"
same 'man page' "$options" "$(man_options guess.6)"
same 'README' "$options" "$(grep '^| `-' "$source/README.md" | cut -d '|' -f 2 | names)"
same 'bash' "$options" "$(sed -n "/local options='/,/'\$/p" "$source/src/completions/guess.bash" | names)"
same 'zsh' "$options" "$(sed 's/\[.*//' "$source/src/completions/_guess" | names)"
same 'fish' "$options" "$(grep '^complete' "$source/src/completions/guess.fish" | sed 's/ -d .*//; s/-l /--/' | names)"

strategies=$(grep -o '{"[a-z]*", Strategy::' "$source/src/cli/options.cpp" | cut -d '"' -f 2)
[ -n "$strategies" ] || fail 'found no table of strategies'
# lists_strategies WHERE TEXT
lists_strategies() {
  for name in $strategies; do
    echo "$2" | grep -q -w -e "$name" || fail "$1 lacks the strategy $name"
  done
}
lists_strategies '--help' "$(guess --help | grep -e '^  --strategy')"
lists_strategies 'the refusal' "$(guess --reverse --strategy '' 2>&1)"
lists_strategies 'the man page' "$(sed -n '/^\.It Fl -strategy/,/^\.El/{/^\.Cm/p;}' "$source/docs/guess.6")"
lists_strategies 'the README' "$(grep '^| `--strategy' "$source/README.md")"
for file in "$source"/src/completions/*; do
  lists_strategies "$file" "$(grep -e '--strategy[)=]' -e '-l strategy' "$file")"
done

options=$(grep '^ *{"--' "$source/src/grade/options/settings.cpp" | cut -d '"' -f 2 | names)
same "the grader's --help" "$options" "$(guess-grade --help | grep -o '^  --[a-z]*' | names)"
same "the grader's man page" "$options" "$(man_options guess-grade.1)"

# groff 1.23 prints a bare - as a hyphen, U+2010, which no shell takes for the start of an option.
same 'bare hyphens in commands' '' "$(grep -E '^\.(Dl|Ic|Nm) .*[^\\]-' "$source"/docs/guess*.[16])"

# A console block is "$ guess OPTIONS" and then a game recorded with those options, from its first
# line to its last, where a line "..." stands for one or more that are cut.
is_cut_from() {
  awk 'function fits(s, r) {
         if (s > shown) return r > real
         if (r > real) return 0
         if (line[s] == "...") return fits(s + 1, r + 1) || fits(s, r + 1)
         return line[s] == output[r] && fits(s + 1, r + 1)
       }
       NR == FNR { line[++shown] = $0; next }
       !/^--- / { output[++real] = $0 }
       END { exit !fits(2, 1) }' "$1" -
}
awk '/^```console$/ { file = "shown." ++n; next } /^```$/ { file = "" } file { print >file }' \
  "$source/README.md" "$source"/docs/*.md
for shown in shown.*; do
  ! grep -q '^\$ guess-grade' "$shown" || continue
  given=$(sed -n '1s/^\$ guess *//p' "$shown")
  for game in "$source"/tests/transcripts/*.game; do
    if grep -q -x -F -e "options:${given:+ }$given" "$game" &&
      sed '1,/^--- stdout$/d' "$game" | is_cut_from "$shown"; then
      continue 2
    fi
  done
  fail "no recorded game has: $(cat "$shown")"
done

# The tests need no Python: a script stands in, with the fault of the manual's bot.
mkdir bin && cp "$source/tests/process/solver.sh" .
printf '#!/bin/sh\nexec sh "$@"\n' >bin/python3 && chmod +x bin/python3
echo "exec sh solver.sh 'high=100; lower() { high=\$((guess - 2)); }'" >solver.py
mkdir build && ln -s "$(command -v homework)" build/homework
for shown in shown.*; do
  grep -q '^\$ guess-grade' "$shown" || continue
  if is_sanitized && grep -q -e ' -- guess ' "$shown"; then
    continue # a sanitized game is slow to start, and other tests grade it on small ranges
  fi
  same "$(head -n 1 "$shown")" "$(sed 1d "$shown")" "$(sed -n '1s/^\$ //p' "$shown" | PATH=$work/bin:$PATH sh)"
done

same 'the mended example' 'PASS 105 of 105 games' \
  "$(guess-grade --max 100 --prompt 'Is it' -- mended_homework | head -n 1 | cut -d : -f 1)"

same "the README's binary search" 'PASS 208 of 208 games' \
  "$(guess-grade --max 100 --prompt 'Is it' --cheat cheated --typo x -- readme_search | head -n 1 | cut -d : -f 1)"

# The README's games all start, and at a terminal a typo ends none of them. The grader is that
# terminal: it types the typo at each question, and tells if it was asked again.
sed -n 's/^| `\(guess [^`]*\)` |.*/\1/p' "$source/README.md" >games
same 'the games worth playing' 6 "$(grep -c . games)"
while read -r game; do
  guess-grade --secret 1 --prompt 'no such words' --answer 'Enter a guess:=oops' --answer '(y)es]=oops' \
    --timeout 60 -- sh -c "$game" >report || true
  grep -q 'it waits at an unknown question' report || fail "a typo in $game: $(cat report)"
done <games
