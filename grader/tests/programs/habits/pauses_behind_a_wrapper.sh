# A wrapper such as npm polls all the while.
ask() { printf "Is it $1? "; (sleep 0.1 && ! await_input now || kill $$) </dev/tty | await_input; }
