y() { echo "in $turns guesses"; exit; }
