# An installation has every file in its place, and plays. Arguments: EXECUTABLE CMAKE BUILD_DIR
. "$(dirname "$0")/common.sh"

"$2" --install "$3" --prefix "$work/prefix"
for file in share/man/man6/guess.6 share/man/man1/guess-grade.1 \
  share/bash-completion/completions/guess \
  share/zsh/site-functions/_guess share/fish/vendor_completions.d/guess.fish; do
  [ -s "prefix/$file" ] || fail "$file is not installed"
done
"$source/tests/replay" check "$source/tests/transcripts/classic.game" prefix/bin/guess
prefix/bin/guess-grade --max 9 --timeout 60 -- prefix/bin/guess --reverse --bot --max 9
