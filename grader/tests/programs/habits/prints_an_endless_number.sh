yes 1 | tr -d "\n"
