# Guesses outside the range, and then hands over to the program in its arguments.
echo 'Is it 0?'
read -r reply
exec "$@"
