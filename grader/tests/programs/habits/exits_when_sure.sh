say() { echo $1; [ $low -lt $high ] || exit 0; }
