[ "$TERM" = dumb ] || exit; stty -icanon -echo
hear() { read -r reply; printf "$reply\r\n"; }
