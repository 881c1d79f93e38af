kill -INT $PPID; sleep 600
