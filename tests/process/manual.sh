# The manual and the completions list every option, and every game shown is real output.
. "$(dirname "$0")/common.sh"

names() { grep -o -e '--[a-z][a-z]*' | sort -u; }
options=$(grep '^ *{"--' "$source/src/cli/options.cpp" | cut -d '"' -f 2 | names)
[ -n "$options" ] || fail 'found no table of options'

same '--help' "$options" "$(guess --help | grep -o '^  --[a-z]*' | names)"
same 'man page' "$options" "$(grep -o '^\.It Fl.* -[a-z]*' "$source/docs/guess.6" | sed 's/ -/ --/' | names)"
same 'README' "$options" "$(grep '^| `-' "$source/README.md" | cut -d '|' -f 2 | names)"
same 'bash' "$options" "$(sed -n "/local options='/,/'\$/p" "$source/src/completions/guess.bash" | names)"
same 'zsh' "$options" "$(sed 's/\[.*//' "$source/src/completions/_guess" | names)"
same 'fish' "$options" "$(grep '^complete' "$source/src/completions/guess.fish" | sed 's/ -d .*//; s/-l /--/' | names)"

# A console block is "$ guess OPTIONS" and then part of a game recorded with those options.
awk '/^```console$/ { file = "shown." ++n; next } /^```$/ { file = "" } file { print >file }' \
  "$source/README.md" "$source"/docs/*.md
for shown in shown.*; do
  given=$(sed -n '1s/^\$ guess *//p' "$shown")
  recordings=$(grep -l -x -F -e "options:${given:+ }$given" "$source"/tests/transcripts/*.game |
    while read -r game; do cat "$game"; done)
  case $recordings in
  *"$(sed 1d "$shown")"*) ;;
  *) fail "no recorded game has: $(cat "$shown")" ;;
  esac
done
