# The manual and the completions list every option and strategy, and every game shown is real output.
. "$(dirname "$0")/common.sh"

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

quoted=$(sed -n '/```c++/{n;s/^ *//p;}' "$source/README.md")
same "the tour's line of host.hpp" "  $quoted" "$(grep -F 'game_.evaluate(guess); }' "$source/include/guess/host.hpp")"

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
save_console_blocks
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
