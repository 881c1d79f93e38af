# Ends with status 5 if anything is typed while it sleeps.
pause() { sleep $1; ! await_input now || exit 5; }
