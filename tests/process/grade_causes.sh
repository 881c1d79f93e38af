# A failing report names the real cause.
. "$(dirname "$0")/grade_common.sh"

mkdir 'my build' && cp "$(command -v guess-grade)" 'my build/grader'
'my build/grader' --max 3 --timeout 60 -- sh solver.sh >report || true
says "Replay: 'my build/grader' --max 3 "
replays
