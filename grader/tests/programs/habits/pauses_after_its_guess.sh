ask() { printf "Is it $1? "; pause 0.1; }
