kill -HUP $PPID
