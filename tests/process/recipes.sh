# The recipes for downloads on the teacher's page work, with real programs. The second argument
# chooses a language.
. "$(dirname "$0")/grade_common.sh"
mkdir downloads

needs() { for tool; do command -v "$tool" >/dev/null || skip "$tool is not installed"; done; }

# recipe ROW VERDICT... runs the row of the page's table that starts so.
recipe() {
  ending=$(grep "^| $1" "$source/docs/grading.md" | sed 's/.* | `//; s/` |$//; s/\\|/|/g')
  eval "guess-grade --max 3 --prompt 'Is it' --games 2 --timeout 60 --csv $ending" >report || true
  name=$1 && shift
  [ "$*" = "$(sed 1d report | cut -d , -f 2 | xargs)" ] || fail "$name is not $*: $(cat report)"
}

# file PATH writes its input there.
file() { mkdir -p "$(dirname "$1")" && cat >"$1"; }

python_program='guess = 2
while (reply := input(f"Is it {guess}? ")) != "y":
    guess += 1 if reply == "l" else -1'
in_python() {
  needs python3
  echo "$python_program" | file 'downloads/Lab 3_jdoe1_attempt_guess.py'
  echo 'def (' | file downloads/roeal_LATE_1001_guess-1.py
  recipe Canvas PASS FAIL
  says 'before its first guess, it ended with status 1: ""SyntaxError: '

  echo "$python_program" | file 'downloads/Al Roe_7001_assignsubmission_file/guess.py'
  echo Hello | file 'downloads/Al Roe_7001_assignsubmission_onlinetext/onlinetext.html'
  echo "$python_program" | file 'downloads/Jane Doe_7002_assignsubmission_file/my game.py'
  recipe Moodle PASS FAIL
  says "can't open file 'guess.py'"
  recipe 'Any name' PASS PASS

  echo "$python_program" | file assignment_1_export/submission_2/guess.py
  recipe "Gradescope's" PASS
}

in_zip() {
  needs python3 zip unzip
  echo "$python_program" | file hw3/guess.py
  echo junk | file __MACOSX/hw3/._guess.py
  for module in a/__init__ b/__init__ b/guess; do echo junk | file "hw3/.venv/$module.py"; done
  zip -qr 'downloads/Jane Doe.zip' hw3 __MACOSX
  # As PowerShell makes it.
  python3 -c 'import zipfile
entry = zipfile.ZipInfo("hw3\\guess.py")
entry.create_system = 0
with zipfile.ZipFile("downloads/Jo Roe.zip", "w") as archive:
    archive.writestr(entry, open("hw3/guess.py").read())'
  zip -qr downloads/no_program.zip __MACOSX
  recipe 'A zip' PASS PASS FAIL
}

in_cpp() {
  needs c++
  file lab3-submissions/lab3-jdoe/main.cpp <<'END'
#include <cstdio>
static_assert(__cplusplus > 201703L);
int main() {
  char reply = 0;
  for (int guess = 2; std::printf("Is it %d? ", guess) && std::scanf(" %c", &reply) && reply != 'y';)
    guess += reply == 'l' ? 1 : -1;
}
END
  echo 'int main() { oops }' | file lab3-submissions/lab3-roeal/main.cpp
  recipe 'A folder of clones' PASS FAIL
  says 'the build failed: ""main.cpp:1:'
}

in_java() {
  needs javac java
  play='{ var in = new java.util.Scanner(System.in);
    for (int guess = 2; ; ) {
      System.out.print("Is it " + guess + "? ");
      String reply = in.next();
      if (reply.equals("y")) return;
      guess += reply.equals("l") ? 1 : -1;
    } }'
  main='public static void main(String[] arguments)'
  # Renamed by Canvas, in a package, and with a comment in Windows-1252.
  printf '%s\r\n' 'package edu.lab3;' "/* Zo$(printf '\353\222')s" 'public class Old */' \
    "public final class MyGame { $main $play }" | file downloads/doejane_1001_MyGame-1.java
  echo "class Broken { $main { oops } }" | file downloads/roeal_1002_Guess.java
  # Two files in a folder, of which the first has no main.
  printf '\357\273\277public class A { static void play() %s }\n' "$play" | file downloads/several.java/src/A.java
  echo "class Start { $main { A.play(); } }" | file 'downloads/several.java/src/my start.java'
  echo "class One { $main {} } class Two { $main {} }" | file downloads/two_mains.java
  recipe Java PASS FAIL PASS ERROR
  says 'roeal_1002_Guess.java:1: error: '
  says 'several classes have a main method'
}

"in_$2"
