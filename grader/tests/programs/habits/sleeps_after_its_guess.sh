ask() { printf "Is it $1? "; sleep 600; }
