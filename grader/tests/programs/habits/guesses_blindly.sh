printf "%s\n" 50 25 75 12 37 62 87; exit
