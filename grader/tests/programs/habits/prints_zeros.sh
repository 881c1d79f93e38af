exec cat /dev/zero
