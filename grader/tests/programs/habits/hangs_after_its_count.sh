y() { echo "in $turns guesses"; sleep 600; }
