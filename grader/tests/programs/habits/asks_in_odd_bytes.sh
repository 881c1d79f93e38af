ask() { printf "\$(x)\001\377 $1? "; }
