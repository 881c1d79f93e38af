printf "Is it %0999d" 0 | tr 0 1; read -r reply
