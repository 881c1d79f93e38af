correct() { case $guess in 2 | 5 | 8) exec sleep 600 ;; esac; exit 0; }
