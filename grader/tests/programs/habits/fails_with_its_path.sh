echo "$PWD/guess.sh: ValueError"; exit 1
