# A line editor takes one key at a time, and draws its prompt again.
stty raw
key() { $wait; dd bs=9 count=1 2>&-; }
hear() { reply=$(key); printf "\rIs it 3? $reply"; [ "$(key)" = "$(printf "\r")" ] && echo || exit 9; }
