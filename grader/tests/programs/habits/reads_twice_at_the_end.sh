y() { printf "More? "; get one; get two; [ "$one,$two" = n, ] && exit; sleep 600; }
