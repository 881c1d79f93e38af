# --class marks a folder of submissions, in whatever form they were downloaded.
. "$(dirname "$0")/grade_common.sh"
mkdir scratch
export TMPDIR="$work/scratch"

# mark STATUS ARGUMENT... marks on 1 to 7, and leaves the CSV in the file "report".
mark() {
  outcome=$1 && shift
  run_grader "$outcome" --max 7 --prompt 'Is it' --count 'in {} guess' --cheat cheated --csv "$@"
  same 'the header' submission,verdict,finds,quick,ends,count,cheat,typo,worst,note "$(head -n 1 report)"
  same 'the copies that are left' '' "$(ls -A scratch)"
}
rows_are() { same 'the rows' "$(printf '%s\n' "$@")" "$(sed 1d report)"; }
hand_in() { mkdir -p "$(dirname "$1")" && student "$1" "high=7 ${2-}"; }
right=PASS,yes,yes,yes,yes,yes,,3,
failed=FAIL,no,no,no,no,no,,,

# Canvas and Blackboard: a file each, whose name is only ever text.
hand_in 'files/Lab 3_jdoe1_attempt_2026-09-15-23-59-01_guess.sh'
echo Name: >'files/Lab 3_jdoe1_attempt_2026-09-15-23-59-01.txt'
hand_in 'files/doejane_LATE_1001_50001_guess-1.sh' must_be_alone
hand_in "files/-Zoë's \$(touch $$) \"a,b\";=1.sh"
cd files
LC_ALL=C guess-grade --max 7 --prompt 'Is it' --csv --build 'cp {} run && test -f "{}"' --class ./L*.sh d*.sh -*.sh \
  -- sh -c 'exec sh {}' >../report
cd ..
plain=PASS,yes,yes,yes,,,,3,
rows_are "./Lab 3_jdoe1_attempt_2026-09-15-23-59-01_guess.sh,$plain" "doejane_LATE_1001_50001_guess-1.sh,$plain" \
  "\"''-Zoë's \$(touch $$) \"\"a,b\"\";''=1.sh\",$plain"

# Moodle, Gradescope and GitHub Classroom: a folder each. The originals stay as they are.
echo secret >outside
for folder in 'moodle/Jane Doe_7001_assignsubmission_file' assignment_1_export/submission_2 lab3-submissions/lab3-jdoe; do
  hand_in "$folder/src/real.sh" follows_links
  mkdir "$folder/.git" && ln -s ../../.. "$folder/.git/up" && ln -s "$work/outside" "$folder/leak"
  echo original >"$folder/src/note" && ln -s "$work/$folder/src/note" "$folder/note"
  ln -s src/real.sh "$folder/guess.sh" && mkfifo "$folder/pipe"
  mark 0 --build 'mkdir -p locked/in && chmod 0 locked' --class "$folder/" -- sh {}/guess.sh
  rows_are "$folder/,$right"
  same 'the original' original "$(cat "$folder/note")"
done

# Nothing that one submission does stops the rest, and each gets its own report.
hand_in broken/ann/guess.sh && echo 'echo "$PWD/guess.c:1: error: oh"; seq 99; exit 1' >broken/ann/make
hand_in broken/bo/guess.sh removes_its_folder
hand_in broken/cy/guess.sh && dd of=broken/cy/film bs=1048576 seek=100 count=0 2>/dev/null
hand_in broken/di/guess.sh && echo no-such-compiler >broken/di/make
hand_in broken/ed/guess.sh fails_with_its_path
hand_in broken/zoe/guess.sh
mark 1 --reports feedback --build '[ ! -f make ] || sh make' --class broken/* missing broken/zoe -- sh guess.sh
says "broken/ann,${failed}\"the build failed: \"\"guess.c:1: error: oh"
says 'it has removed or locked its own folder'
says 'broken/cy,ERROR,,,,,,,,"it is larger than 100 MiB, and its largest part is ""film"""'
says 'broken/di,ERROR,,,,,,,,the build could not start: '
says 'missing,ERROR,,,,,,,,"cannot copy ""missing"": No such file or directory'
says 'before its first guess, it ended with status 1: ""guess.sh: ValueError'
says "broken/zoe,$right"
same 'the reports' 7 "$(find feedback -type f | grep -c .)"
cat feedback/broken+ann.txt feedback/broken+ed.txt >report
says '  guess.c:1: error: oh'
says '  guess.sh: ValueError'
says '--secret 1 -- sh guess.sh'
never_says scratch
mark 2 --class broken/zoe -- no-such-python
mark 2 --class broken/zoe -- env no-such-python
says 'ERROR,,,,,,,,"the command could not start, with status 127: env: '
mark 2 --class broken/zoe -- env ./guess.sh
says 'with status 126'
mark 2 --build true --class broken/zoe -- ./a.out
rows_are 'broken/zoe,ERROR,,,,,,,,"cannot start ""./a.out"": it is not there"'
(TMPDIR=$work/gone && mark 2 --class broken/zoe -- sh guess.sh)
says 'cannot make a folder in TMPDIR'
same 'no folder for the reports' 2 "$(status_of guess-grade --reports outside/in --class broken/zoe -- true)"

# A replay builds first, so it can be pasted beside the source, whatever that is called.
hand_in "own/Al's guess.sh" turns=1
for build in 'cp ./*guess.sh built; true' 'cp "{}" built'; do
  mark 1 --reports replays --build "$build" --class own/A* -- sh built
  (cd own && cp ../replays/* report && replays && says 'printed a wrong count' && rm built)
done

# An error replaces no grade, and a grade replaces an error.
mark 2 --reports feedback --class broken/zoe missing -- no-such-python
same 'the reports that were kept' broken/zoe "$(grep 'its earlier report was kept' report | cut -d , -f 1)"
same "Zoe's report" PASS "$(head -c 4 feedback/broken+zoe.txt)"
mark 0 --reports feedback --class broken/di -- sh guess.sh
same "Di's report" PASS "$(head -c 4 feedback/broken+di.txt)"

# Two of Moodle's paths in Cyrillic, which differ only in the middle.
long=$(printf 'Я%.0s' $(seq 70))
hand_in "x$long/1/$long/guess.sh" && hand_in "x$long/2/$long/guess.sh"
for regrade in no yes; do
  mark 0 --reports cyrillic --class "x$long"/*/* -- sh guess.sh
  same "the reports, regrade $regrade" 2 "$(find cyrillic -type f | iconv -f UTF-8 -t UTF-8 | grep -c .)"
done

# A report replaces an earlier report, and nothing else. The refusal comes before any grading.
hand_in ann.py leaves_a_trace
refuses() {
  guess-grade --max 7 --prompt 'Is it' --reports . --class ann.py "$@" -- sh {} >report 2>&1 && status=0 || status=$?
  same 'the refusal' '2 guess-grade: cannot write "./ann.py.txt": it is there, and is no earlier report' \
    "$status $(cat report)"
  [ ! -e graded ] || fail 'it was graded first'
  rm -r ann.py.txt
}
echo 'PASS list: Ann' >ann.py.txt && refuses
echo 'PASS 1 of 1 game' >ann.py.txt && refuses ann.py.txt
ln -s feedback/broken+ann.txt ann.py.txt && refuses
ln -s nowhere ann.py.txt && refuses
mkdir ann.py.txt && refuses

# A write that fails leaves the earlier report whole, and an empty file may be replaced.
mkdir kept && : >kept/ann.py.txt && chmod 600 kept/ann.py.txt
hand_in ann.py
mark 0 --reports kept --class ann.py -- sh {}
cp kept/ann.py.txt earlier
hand_in ann.py turns=1
# Files may have 1,024 bytes here. That is enough for the submission, but not for its long replay.
# The limit would also cut short the counts of a coverage build, so those go elsewhere.
(trap '' XFSZ && ulimit -f 2 && GCOV_PREFIX=$work/counts guess-grade --max 7 --prompt 'Is it' \
  --count 'in {} guess' --reports kept --class ann.py -- sh {} "$(seq 999 | xargs)" 2>&1 ||
  echo "status $?") | cat >report
says 'cannot write "kept/ann.py.txt": File too large'
says 'ann.py      FAIL'
says 'status 2'
cmp earlier kept/ann.py.txt
same 'the folder, and who may read the report' kept/ann.py.txt "$(find kept -type f -perm 600)"
same 'the drafts that are left' ann.py.txt "$(ls -A kept)"

# Each row is written when it is ready, and Ctrl-C leaves no copy.
hand_in first
hand_in stops interrupts_the_grader
guess-grade --max 7 --prompt 'Is it' --timeout 60 --class first stops -- sh {} >report || true
says 'first       PASS     yes    yes    yes'
never_says submissions
same 'the copies after Ctrl-C' '' "$(ls -A scratch)"
