sleep 600 & cat /proc/[0-9]*/stat 2>&- | grep -c ") Z " >zombies
