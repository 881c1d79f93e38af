# Guesses 1 in one game and 2 in the next, and then hands over to the solver in its arguments.
if mkdir odd 2>&-; then echo 1; else rmdir odd && echo 2; fi
read -r reply && [ "$reply" = correct ] || exec "$@"
