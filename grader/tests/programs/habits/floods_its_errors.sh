exec cat /dev/zero >&2
