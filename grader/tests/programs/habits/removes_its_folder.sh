echo "$PWD/guess.sh: ValueError"; rm -r "$PWD"; exit 1
