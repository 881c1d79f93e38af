touch "$HABITS/../graded"
