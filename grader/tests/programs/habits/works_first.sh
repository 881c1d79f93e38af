while [ $((n += 1)) -lt 30000 ]; do :; done
