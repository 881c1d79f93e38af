# A failing report names the real cause.
. "$(dirname "$0")/grade_common.sh"

mkdir 'my build' && cp "$(command -v guess-grade)" 'my build/grader'
'my build/grader' --max 3 --timeout 60 -- sh solver.sh >report || true
says "Replay: 'my build/grader' --max 3 "
replays

# Any sh reads the replay's words back, whatever bytes they have.
odd=$(printf -- '-a%%s\\n\047\t1\377$(b)\n\n.') && odd=${odd%.}
run_grader 1 --secret 1 -- sh -c 'printf %s "$0" >word' "$odd"
mv word first
replays
cmp first word

grade 1 'high=50 hangs_after_three_secrets' --max 50 --timeout 0.5
same 'the score' 'FAIL 6 of 55 games passed' "$(head -n 1 report)"
says '  finds, quick: yes'
says '46 others were not played to the end'
talk 1 floods --games 9
says 'FAIL 0 of 9 sampled games passed; stopped after the third stuck game'

# A traceback can be far longer than what is kept of it.
grade 1 overflows_its_stack --max 3
says '  Exception in thread "main" java.lang.StackOverflowError'
says 'at step1024('

# cannot_start COMMAND CAUSE
cannot_start() {
  guess-grade -- "$1" >report 2>&1 && status=0 || status=$?
  same "the status for $1" 2 "$status"
  says "guess-grade: cannot start \"$1\": $2"
}
script() { printf '%b\necho 2\n' "$1" >myscript && chmod +x myscript; }
cannot_start ./missing 'it is not there'
never_says '#!'
cannot_start ./solver.sh 'Permission denied'
never_says '#!'
script '#!/bin/sh'
cannot_start myscript 'it is not there'
says 'put ./ before its name'
for line in '#!/bin/sh\r' '#! /no/such/python -u'; do
  script "$line"
  cannot_start ./myscript 'its #! line names no program, as with Windows line ends'
  (PATH=$work:$PATH && cannot_start myscript 'its #! line')
  never_says 'put ./'
done
script ''
cannot_start ./myscript 'it is no program'
says 'A script needs a first line such as #!/bin/sh'

# This does start, because env is there, but env says what it misses.
script '#!/usr/bin/env no-such-python'
guess-grade --max 3 -- ./myscript >report 2>&1 && status=0 || status=$?
same 'the status without an interpreter' 2 "$status"
says 'could not start, with status 127: '
says 'no-such-python'
grade 1 'high=3 exits_with_127_later' --max 3

grade 1 'high=15 swaps_its_branches' --max 15
says 'ruled out by reply 1'
never_says 'No program'
grade 1 'high=8' --max 8 --tries 3
says 'No program can pass every game in 3 tries: perfect play needs 4.'
run_grader 1 --max 100 --lies 1 --tries 9 --games 4 -- guess --reverse --bot --lies 1
says 'No program can pass every game in 9 tries: perfect play needs 10.'

verdict reads_to_the_end 'did not go on within 0.6 s' --timeout 0.6
says 'raise --timeout'
if [ "$(uname)" = Linux ]; then
  verdict loops_after_higher 'busy for 0.6 s, as in an endless loop' --timeout 0.6
  never_says flush
fi
