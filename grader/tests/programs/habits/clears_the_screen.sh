printf "Guess\033[2J\n"
