ask() { printf "Is it \033[33m$1\033[39m? "; }
