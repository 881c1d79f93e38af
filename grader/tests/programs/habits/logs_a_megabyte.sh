head -c 1000000 /dev/zero >&2
