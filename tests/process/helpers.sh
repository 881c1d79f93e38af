# What the shell tests share. It needs $source to be the checkout, and moves to an empty directory.
# shellcheck disable=SC2154
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() { echo "FAILED: $*" >&2 && exit 1; }

# For a test that this machine cannot run. ctest reports the status as skipped.
skip() { echo "SKIPPED: $*" >&2 && exit 77; }

# same WHAT EXPECTED ACTUAL
same() { [ "$2" = "$3" ] || fail "$1: expected '$2', got '$3'"; }

# Prints the status of a command in place of its output.
status_of() { "$@" >/dev/null 2>&1 && echo 0 || echo $?; }

# code_in PAGE LANGUAGE prints that language's code blocks from a page of the manual.
code_in() { sed -n '/^```'"$2"'$/,/^```$/{/^```/!p;}' "$source/docs/$1"; }

# Prints the output of a recorded game.
recorded_stdout() { sed '1,/^--- stdout$/d; /^--- stderr$/,$d' "$source/tests/transcripts/$1.game"; }

# The options in the input, and those in a man page.
names() { grep -o -e '--[a-z][a-z]*' | sort -u; }
man_options() { grep -o '^\.It Fl.* -[a-z]*' "$source/docs/$1" | sed 's/ -/ --/' | names; }

# Saves each console block of the manual as a file: shown.1, shown.2 and so on.
save_console_blocks() {
  awk '/^```console$/ { file = "shown." ++n; next } /^```$/ { file = "" } file { print >file }' \
    "$source/README.md" "$source"/docs/*.md
}
