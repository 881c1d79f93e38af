# An installation and the packages have every file in its place, and play.
# Arguments: EXECUTABLE CMAKE CPACK BUILD_DIR CONFIG
. "$(dirname "$0")/common.sh"

# works PREFIX FILE...
works() {
  prefix=$1 && shift
  for file in "$@" share/bash-completion/completions/guess share/fish/vendor_completions.d/guess.fish \
    share/doc/guess/copyright include/guess/guesser.hpp; do
    [ -s "$prefix/$file" ] || fail "$prefix lacks $file"
  done
  for file in libguess_rules.a guessConfig.cmake guessConfigVersion.cmake; do
    [ -n "$(find "$prefix" -name $file)" ] || fail "$prefix lacks $file"
  done
  "$source/tests/replay" check "$source/tests/transcripts/classic.game" "$prefix/bin/guess"
  [ "${GUESS_GRADER-}" = ON ] || return 0
  [ -x "$prefix/bin/guess-grade-javac" ] || fail "$prefix lacks the build for Java"
  [ -n "$(find "$prefix/share/man/man1" -name 'guess-grade.1*')" ] || fail "$prefix lacks the grader's page"
  "$prefix/bin/guess-grade" --max 9 --timeout 60 -- "$prefix/bin/guess" --reverse --bot --max 9
}

"$2" --install "$4" --config "$5" --prefix "$work/installed"
works installed share/man/man6/guess.6 share/zsh/site-functions/_guess
"$2" --install "$4" --config "$5" --prefix "$work/game" --component game
same 'the component game' '_guess copyright guess guess guess.6 guess.fish' \
  "$(find game -type f | sed 's|.*/||' | LC_ALL=C sort | xargs)"
[ "$(uname)" = Linux ] || skip 'the packages are made only on Linux'
same 'the installed game is the one that was built' "$(wc -c <"$1")" "$(wc -c <installed/bin/guess)"

directory_modes() { grep '^d' | cut -d ' ' -f 1 | sort -u; }

(umask 077 && "$3" --config "$4/CPackConfig.cmake" -C "$5" -B "$work")
same "the tarball's directories" drwxr-xr-x "$(tar -tvf guess-*.tar.gz | directory_modes)"
mkdir tarball && tar -xf guess-*.tar.gz -C tarball --strip-components 1
works tarball share/man/man6/guess.6
ldd tarball/bin/guess | grep -q 'libc\.' || fail 'the tarball has a C library linked in'

for tool in dpkg-shlibdeps file; do
  command -v "$tool" || skip "the .deb needs $tool, which is not installed"
done
same "the .deb's directories" drwxr-xr-x "$(dpkg-deb --contents guess_*.deb | directory_modes)"
dpkg-deb --extract guess_*.deb deb
works deb/usr share/man/man6/guess.6.gz share/zsh/vendor-completions/_guess
ldd deb/usr/bin/guess | grep -q 'libc\.' || fail 'the .deb has a C library linked in'
dpkg-deb --field guess_*.deb Depends | grep -q libc6 || fail 'the .deb does not depend on the C library'
