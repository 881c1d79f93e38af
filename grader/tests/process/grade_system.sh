# Tests of the grader that not every machine can run. The second argument chooses one.
. "$(dirname "$0")/grade_common.sh"

# No flood makes the grader grow.
# shellcheck disable=SC3045 # where a shell has no ulimit -v, this is skipped
memory() {
  (ulimit -v 100000 && guess-grade --version) >/dev/null 2>&1 || skip 'no limit on memory, as with sanitizers'
  ulimit -v 100000
  verdict prints_zeros 'printed a line of over'
  verdict prints_zeros 'printed on and on' --prompt 'Is it'
  verdict floods_its_errors '0.3 s' --timeout 0.3
  verdict guesses_1_for_ever '0.3 s' --timeout 0.3 --tries 1000000000000
}

# This solver hangs up on the grader, which only nohup lets it survive.
hang_up() { "$@" guess-grade --max 3 --timeout 60 -- sh solver.sh 'high=3 hangs_up_on_the_grader'; }
hangup() {
  [ "$(status_of sh -c 'kill -HUP $$')" -ne 0 ] || skip 'these tests are under nohup themselves'
  same 'a hangup under nohup' 0 "$(status_of hang_up nohup)"
  same 'a hangup' HUP "$(kill -l "$(status_of hang_up)")"
}

# No signal of its own can end process 1, and it inherits every orphan.
as_first() { unshare --user --map-root-user --pid --fork --mount-proc "$@"; }
first_process() {
  as_first true 2>/dev/null || skip 'this account may not start a process as number 1'
  as_first guess-grade --max 3 --timeout 60 -- sh solver.sh 'high=3 terminates_process_1' \
    >report && status=0 || status=$?
  same 'SIGTERM to process 1' '143: ' "$status: $(cat report)"

  # Each game leaves an orphan, and counts the zombies. One or two may still be on their way.
  as_first guess-grade --max 15 --jobs 1 --timeout 60 -- \
    sh solver.sh 'high=15 counts_zombies' >report
  [ "$(cat zombies)" -lt 10 ] || fail "$(cat zombies) zombies after 19 games"
}

scratch_forbids_programs() {
  mkdir scratch && student guess.sh '' && chmod +x guess.sh
  set -- unshare --user --map-root-user --mount sh -c 'mount -t tmpfs -o noexec none scratch && "$@"' sh
  "$@" true 2>/dev/null || skip 'this account may not mount a file system'
  TMPDIR=scratch "$@" guess-grade --class guess.sh -- {} >report || true
  says 'TMPDIR forbids programs'
}

# As root in Docker is, towards a program that runs as another user.
without_tracing() {
  chmod -R a+rX "$work"
  set -- setpriv --bounding-set=-sys_ptrace
  as_nobody='setpriv --reuid=65534 --regid=65534 --clear-groups'
  # shellcheck disable=SC2086 # it is several words
  {
    "$@" $as_nobody true 2>/dev/null || skip 'only root can drop that right, with setpriv'
    "$@" guess-grade --secret 5 --timeout 0.3 -- $as_nobody sh solver.sh loops >report || true
  }
  says 'as in an endless loop'
}

signal_mask() {
  [ -f /proc/self/status ] || skip 'this system does not show blocked signals'
  run_grader 1 --secret 5 -- grep SigBlk /proc/self/status
  grep -q 'SigBlk:\\x090*$' report || fail "a solver has blocked signals: $(cat report)"
}

"$2"
