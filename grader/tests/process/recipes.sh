# The recipes for downloads on the teacher's page work, with real programs. The second argument
# chooses a language.
. "$(dirname "$0")/grade_common.sh"
mkdir downloads
export LC_ALL=C # for the order of the rows

needs() { for tool; do command -v "$tool" >/dev/null || skip "$tool is not installed"; done; }

# recipe ROW VERDICT... runs the row of the page's table that starts so.
recipe() {
  ending=$(grep "^| $1" "$source/docs/grading.md" | sed 's/.* | `//; s/` |$//; s/\\|/|/g')
  eval "${guess_grade-guess-grade} --max 3 --prompt 'Is it' --games 2 --timeout 60 --csv ${options-} $ending" >report || true
  name=$1 && shift
  [ "$*" = "$(sed 1d report | cut -d , -f 2 | xargs)" ] || fail "$name is not $*: $(cat report)"
}

# From here on, the grader finds no other commands than these, in the folder few_tools.
keep_only() {
  mkdir few_tools
  for tool; do ln -s "$(command -v "$tool")" few_tools; done
  guess_grade="env PATH=$work/few_tools $(command -v guess-grade)"
}

# file PATH writes its input there.
file() { mkdir -p "$(dirname "$1")" && cat >"$1"; }

python_program=$programs/steps_by_one.py
in_python() {
  needs python3
  file 'downloads/Lab 3_jdoe1_attempt_guess.py' <"$python_program"
  echo 'def (' | file downloads/roeal_LATE_1001_guess-1.py
  recipe Canvas PASS FAIL
  says 'before its first guess, it ended with status 1: ""SyntaxError: '

  file 'downloads/Al Roe_7001_assignsubmission_file/guess.py' <"$python_program"
  echo Hello | file 'downloads/Al Roe_7001_assignsubmission_onlinetext/onlinetext.html'
  file 'downloads/Jane Doe_7002_assignsubmission_file/my game.py' <"$python_program"
  recipe Moodle PASS FAIL
  says "can't open file 'guess.py'"
  recipe 'Any name' PASS PASS

  # Its replay runs the student's own file, however often it is pasted.
  echo 'def (' | file 'downloads/Jane Doe_7002_assignsubmission_file/my game.py'
  options='--reports feedback' && recipe 'Any name' PASS FAIL && options=
  replay=$(sed -n 's/^Replay: //p' feedback/*Jane*)
  cd downloads/Jane*
  same 'the first replay' FAIL "$(sh -c "$replay" | head -c 4)"
  cat "$python_program" >'my game.py'
  same 'the replay of the mended file' PASS "$(sh -c "$replay" | head -c 4)"
  cd "$work"

  file assignment_1_export/submission_2/guess.py <"$python_program"
  recipe "Gradescope's" PASS

  code_in bots.md python >solver.py
  run_grader 0 --games 3 -- python3 solver.py
}

# hand_in_zip NAME zips what is in the folder "work", and removes that.
hand_in_zip() {
  rm -f "downloads/$1" && (cd work && zip -qr ../made.zip .) && mv made.zip "downloads/$1"
  chmod -R u+w work && rm -r work
}
# Root could remove a read-only folder, so this is another user's work.
unpack() {
  chmod -R a+rX downloads
  code_after '### Zips' | $as_user "$@" 2>errors || true
}

in_zip() {
  needs python3 zip unzip
  as_user=
  if [ "$(id -u)" -eq 0 ]; then
    needs setpriv
    as_user='setpriv --reuid=65534 --regid=65534 --clear-groups' && chmod a+rwx .
  fi
  file work/hw3/guess.py <"$python_program"
  echo 'def (' | file work/hw3/old/guess.py
  echo junk | file work/__MACOSX/hw3/._guess.py
  echo junk | file work/venv/pyvenv.cfg
  echo junk | file work/venv/lib/site-packages/guess.py
  hand_in_zip 'a Doe.zip'
  echo 'def (' | file work/hw3/guess.py
  file work/hw3/old/guess.py <"$python_program"
  chmod a-w work/hw3 && hand_in_zip b1.zip
  # A package, and a file that the program reads.
  file work/game/play.py <"$python_program"
  echo Hello | file work/banner.txt
  printf 'print(open("banner.txt").read())\nimport game.play\n' | file work/guess.py
  hand_in_zip 'b[1].zip'
  # As PowerShell makes it, and an empty one.
  python3 -c 'import sys, zipfile
entry = zipfile.ZipInfo("hw3\\guess.py")
entry.create_system = 0
with zipfile.ZipFile("downloads/d_windows.zip", "w") as archive:
    archive.writestr(entry, open(sys.argv[1]).read())
zipfile.ZipFile("downloads/e_empty.zip", "w").close()' "$python_program"
  echo 'no zip' >downloads/f_bad.zip
  file work/stevenv/guess.py <"$python_program" && hand_in_zip g_UP.ZIP
  file work/venv/guess.py <"$python_program" && : >work/venv/pyvenv.cfg && hand_in_zip h_venv.zip
  file work/hw3/guess.py <"$python_program"
  (cd work && zip -qr -P secret ../downloads/i_locked.zip .) && rm -r work
  unpack sh
  recipe Zips PASS FAIL PASS PASS ERROR ERROR PASS PASS ERROR
  says 'unpacked/f_bad,ERROR,,,,,,,,"it is a broken link: ""the zip could not be unpacked'
  [ ! -e 'unpacked/a Doe/venv/lib/site-packages' ] || fail 'the packages were unpacked'

  # Nothing is left of a zip that was handed in again, even in a folder that is still read-only.
  file work/hw3/guess.py <"$python_program" && hand_in_zip b1.zip
  chmod a-w unpacked/b1/hw3
  unpack bash
  recipe Zips PASS PASS PASS PASS ERROR ERROR PASS PASS ERROR

  # If the old folder cannot be removed, nothing new is mixed into it.
  mkdir stuck && printf '#!/bin/sh\nexit 1\n' >stuck/rm && chmod -R a+rx stuck
  cp downloads/b1.zip downloads/late.zip
  unpack env PATH="$work/stuck:$PATH" sh
  [ ! -e unpacked/late ] || fail 'the loop ran, though the old folder is there'

  # A missing unzip is no student's fault.
  rm downloads/[c-z]*
  keep_only sh rm mkdir basename ln chmod find && chmod a+rx few_tools
  unpack env PATH="$work/few_tools" sh
  recipe Zips ERROR ERROR ERROR
}

in_cpp() {
  needs c++
  file lab3-submissions/lab3-jdoe/main.cpp <"$programs/before_cpp20.txt"
  echo 'int main() { oops }' | file lab3-submissions/lab3-roeal/main.cpp
  recipe 'A folder of clones' PASS FAIL
  says 'the build failed: ""main.cpp:1:'

  # A file alone, and a project with the headers that Visual Studio has written for it.
  sed 's/= 100;/= 3;/' "$programs/stdio_talker.cpp" >talker.cpp
  { echo '#include "pch.h"' && cat talker.cpp; } >downloads/alone.cpp
  { echo '#include "stdafx.h"' && sed 's/int main()/int _tmain(int argc, _TCHAR* argv[])/; /cstdio/d' talker.cpp; } |
    file downloads/project.cpp/guess.cpp
  printf '#pragma once\n#include "targetver.h"\n#include <cstdio>\n#include <tchar.h>\n' >downloads/project.cpp/stdafx.h
  echo '#include <SDKDDKVer.h>' >downloads/project.cpp/targetver.h
  recipe 'C++ from Visual Studio' PASS PASS

  file later/main.cpp <"$programs/needs_cpp20.cpp"
  later_standard=$(grep -o '`c++ -std=[^`]*`' "$source/docs/grading.md" | tr -d '`')
  run_grader 0 --max 3 --prompt 'Is it' --games 2 --build "$later_standard" --class later -- ./a.out
}

# Each build takes seconds, so a submission has as many habits as can go together.
in_java() {
  needs javac jar java
  ! is_sanitized || skip 'this tests a Java program, and the Release build has run it'
  cp -R "$programs/java/." downloads
  # Renamed by Canvas, with Windows line ends and a comment in Windows-1252.
  { printf '// Zo\353\222s\r\n' && sed "s/\$/$(printf '\r')/" downloads/odd_class.java; } >'downloads/a_1001_My Game-1.java'
  { printf '\357\273\277' && cat downloads/project.java/src/Search.java; } >marked
  mv marked downloads/project.java/src/Search.java && rm downloads/odd_class.java
  # A course hands out Keys.class without its source.
  echo 'public class Keys { public static String right() { return "y"; } }' >Keys.java
  javac -d downloads/project.java Keys.java
  : >downloads/project.java/Übung.pdf
  # An editor has left a Hello world beside a bare main, which compiles only from Java 25.
  mkdir downloads/leftover.java && cp downloads/bare-main.java downloads/leftover.java
  echo 'class Main { public static void main(String[] words) {} }' >downloads/leftover.java/Main.java
  # One has a course's jar, a broken one, and its own classes as javac leaves them.
  mkdir downloads/packaged.java/lib && echo junk >downloads/packaged.java/lib/broken.jar
  javac -d course "$programs/Keyboard.java"
  jar cf 'downloads/packaged.java/lib/the course.jar' -C course .
  (cd downloads/packaged.java && javac -cp '.:lib/the course.jar' Main.java)
  mkdir downloads/copied.java
  cp "$programs/java/odd_class.java" downloads/copied.java/Guess.java
  cp "$programs/java/odd_class.java" 'downloads/copied.java/Guess - Copy.java'
  bare_main=PASS leftover=ERROR
  if [ "$(javac -version 2>&1 | tr -c -d '0-9.' | cut -d . -f 1)" -lt 25 ]; then
    bare_main=FAIL leftover=FAIL
  fi

  mkdir scratch
  export TMPDIR="$work/scratch"
  options="--for project --replies 'zu groß,l,y' --prompt Größe"
  recipe Java PASS $bare_main FAIL ERROR $leftover PASS PASS ERROR ERROR
  says 'broken.java:3: error: '
  says 'several classes have a main method: One, Two'
  grep -q 'several classes have a main method: .* in Guess - Copy.java, .* in Guess.java' report ||
    fail "no word of the copy: $(cat report)"
  says 'no JUnit for ""import org.junit.Test;"" in unused_import.java'
  same 'what is left in TMPDIR' '' "$(ls -A scratch)"

  # A Java that is too old, or that lacks its compiler, is no student's fault.
  rm -r downloads/* && cp "$programs/java/odd_class.java" downloads
  options=
  keep_only sh cat mktemp rm env guess-grade-javac
  for java in 'echo "Unrecognized option: --source"; exit 1' "exec $(command -v java) --limit-modules java.se \"\$@\""; do
    printf '#!/bin/sh\n%s\n' "$java" >few_tools/java && chmod +x few_tools/java
    recipe Java ERROR
    says 'needs a JDK of 11 or later'
  done
}

"in_$2"
