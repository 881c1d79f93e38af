say() { printf "\n \t+00%s \r\n" $1; }
