ask() { printf "Is it 3, for example?"; pause 0.1; printf "Is it $1? "; }
