ask() { printf "Is i"; sleep 0.02; printf "t ${1%?}"; sleep 0.05; printf "${1#"${1%?}"}? "; }
