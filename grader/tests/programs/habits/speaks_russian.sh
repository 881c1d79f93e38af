ask() { printf "Это $1? "; }
h() { printf "\001\302\233\377\342\200\256\342\201\247"; exit 1; }
hear() { read -r reply; h; }
