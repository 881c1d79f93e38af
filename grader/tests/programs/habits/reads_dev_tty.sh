hear() { read -r reply </dev/tty; }
