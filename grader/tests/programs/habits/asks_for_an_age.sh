printf "Age? "; hear; [ -n "$reply" ] || exit 1
