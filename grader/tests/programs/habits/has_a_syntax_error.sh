echo "SyntaxError: invalid syntax" >&2
exit 1
