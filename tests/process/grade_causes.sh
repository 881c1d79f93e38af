# A failing report names the real cause.
. "$(dirname "$0")/grade_common.sh"

mkdir 'my build' && cp "$(command -v guess-grade)" 'my build/grader'
'my build/grader' --max 3 --timeout 60 -- sh solver.sh >report || true
says "Replay: 'my build/grader' --max 3 "
replays

grade 1 'high=50; correct() { case $guess in 2 | 5 | 8) exec sleep 600 ;; esac; exit 0; }' --max 50 --timeout 0.5
says 'FAIL 5 of 55 games passed; stopped after the third timeout'
says '47 games: not played'
