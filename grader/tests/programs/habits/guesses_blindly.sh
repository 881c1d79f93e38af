printf "%s\n" 6 3 9
exit
