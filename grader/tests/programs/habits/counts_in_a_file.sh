# It counts its guesses in a file, and so miscounts beside another game.
high=7; : >tally
ask() { echo >>tally; sleep 0.01; printf "Is it $1? "; }
y() { echo "in $(wc -l <tally) guesses"; exit; }
