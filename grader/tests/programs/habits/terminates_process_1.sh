kill -TERM 1; sleep 600
