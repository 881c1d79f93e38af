wait=:
get() { read -r "$1"; }
