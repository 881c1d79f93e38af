echo "from $low" >&2
