stty raw
hear() { reply=$(head -c 1); [ "$(head -c 1)" = "$(printf "\r")" ] || exit 9; }
