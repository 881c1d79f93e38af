# A class as it is really handed in, marked by a user who is not root, and then regraded in part.
. "$(dirname "$0")/grade_common.sh"
command -v make >/dev/null || skip 'make is not installed'
cp "$(command -v guess-grade)" .
mkdir scratch feedback private
export TMPDIR="$work/scratch"
as_user=
if [ "$(id -u)" -eq 0 ]; then
  command -v setpriv >/dev/null || skip 'root cannot become another user without setpriv'
  as_user='setpriv --reuid=65534 --regid=65534 --clear-groups'
fi

hand_in() { mkdir -p "$(dirname "repo/$1")" && student "repo/$1" "high=3 ${2-}"; }
hand_in ann/hw3/guess.sh 'turns=1'
hand_in bo/hw3/guess.sh 'turns=1'
hand_in nested/hw3/lab/final/guess.sh
mkdir repo/nested/hw3/__MACOSX && : >repo/nested/hw3/.DS_Store
hand_in nested_typo/hw3/lab/guess.sh has_a_syntax_error
hand_in two_folders/hw3/old/guess.sh && hand_in two_folders/hw3/new/guess.sh
hand_in other_name/hw3/guess.sh.txt
hand_in zip/hw3/guess.zip
mkdir -p repo/empty/hw3
hand_in venv/hw3/guess.sh && mkdir repo/venv/hw3/.venv
dd of=repo/venv/hw3/.venv/numpy bs=1048576 seek=100 count=0 2>/dev/null
hand_in locked/hw3/guess.sh && hand_in locked/hw3/notes
# Each has an older program beside its source, on either side of it in the alphabet.
for source_name in a z; do
  hand_in "stale_$source_name/hw3/$source_name.src" && hand_in "stale_$source_name/hw3/guess.sh" 'turns=1'
  printf 'guess.sh: %s.src\n\tcp $< $@\n' $source_name >"repo/stale_$source_name/hw3/Makefile"
  touch -t 202001010000 "repo/stale_$source_name/hw3/guess.sh"
done
hand_in no_build/hw3/guess.sh && touch -t 202001010000 repo/no_build/hw3/guess.sh
printf 'guess.sh: Makefile\n\t@echo "guess.c:3: error: oh"; false\n' >repo/no_build/hw3/Makefile
chmod -R a+rX . && chmod a+w scratch feedback && chmod 0 repo/locked/hw3/notes

# It runs in a folder that the user cannot enter.
mark() {
  (cd private && chmod 0 . && $as_user "$work/guess-grade" --max 3 --prompt 'Is it' --count 'in {} guess' --csv \
    --timeout 60 --reports "$work/feedback" --build '[ ! -f Makefile ] || make' "$@") >report || true
  chmod 700 private
}
state() { ls -lRA repo && find repo -type f -size -999 ! -name notes -exec cksum {} +; }
# row STUDENT VERDICT TEXT
row() { grep -F "/$1/hw3,$2," report | grep -q -F -e "$3" || fail "no $2 with '$3' for $1: $(cat report)"; }

before=$(state)
mark --class "$work"/repo/*/hw3 -- sh guess.sh
same 'the originals' "$before" "$(state)"
row ann FAIL 'a wrong count'
row nested PASS 'inside ""lab"": inside ""final""'
row nested_typo FAIL 'inside ""lab"": before its first guess, it ended with status 1: ""SyntaxError: invalid'
for student in two_folders other_name zip empty; do
  row $student FAIL 'before its first guess, it ended with status'
  row $student FAIL guess.sh
done
row venv ERROR 'its largest part is "".venv""'
row locked ERROR 'hw3/notes"": Permission denied'
row stale_a PASS ''
row stale_z PASS ''
row no_build FAIL 'the build failed: ""guess.c:3: error: oh'

# Ann mends her count, and Bo gets other options.
hand_in ann/hw3/guess.sh
before=$(state)
mark --class "$work/repo/ann/hw3/" -- sh guess.sh
mark --tries 1 --class "$work/repo/bo/hw3" -- sh guess.sh
same 'the originals after the regrades' "$before" "$(state)"
same 'the reports' "$(find repo -name hw3 | grep -c .)" "$(find feedback -type f | grep -c .)"
same "Ann's report" 'PASS 8 of 8' "$(head -c 11 feedback/*+ann+hw3.txt)"
grep -q 'quick: no' feedback/*+bo+hw3.txt || fail "Bo's report is the old one"

# A report with a teacher's comments is kept if it is read-only, also from root.
for comments in feedback/*+ann+hw3.txt; do
  echo 'Well done, Ann.' >"$comments" && chmod a-w "$comments"
  for as_user in '' "$as_user"; do
    mark --class "$work/repo/ann/hw3" -- sh guess.sh
    row ann PASS 'its earlier report is read-only, and was kept'
    same 'the comments' 'Well done, Ann.' "$(cat "$comments")"
  done
done

# A colleague's report in a shared folder cannot be replaced, and costs no row. Only root can make one.
if [ -n "$as_user" ]; then
  chmod +t feedback && chown 0 feedback/*+bo+hw3.txt
  for mode in 644 600; do
    chmod $mode feedback/*+bo+hw3.txt
    mark --class "$work/repo/bo/hw3" "$work/repo/nested/hw3" -- sh guess.sh
    row bo FAIL 'cannot write '
    row nested PASS ''
    grep -q 'quick: no' feedback/*+bo+hw3.txt || fail "a colleague's report was replaced"
  done
fi

# A sheet may ask for the folder.
hand_in in_src/hw3/src/guess.sh && chmod -R a+rX repo/in_src
mark --class "$work/repo/in_src/hw3" -- sh src/guess.sh
same 'src/guess.sh' PASS,yes,yes,yes,yes,,,2, "$(sed 1d report | cut -d , -f 2-)"
same 'the copies that are left' '' "$(ls -A scratch)"
