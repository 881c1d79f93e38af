ask() { [ -t 0 ] && [ -t 1 ] && [ -t 2 ] && printf "Is it $1? " >&2; }
