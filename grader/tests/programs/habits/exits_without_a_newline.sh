say() { [ $low -lt $high ] || { printf $1; exit; }; echo $1; }
